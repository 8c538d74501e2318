- names:
    - الرعاية
    - al-Ri'aya
  type: book
  ask:
    - al-riaya-li-huquq-allah
    - al-riaya-li-tajwid-al-qiraa

- names:
    - الرحلة
    - al-Rihla
  type: book
  default: rihlat-ibn-battuta
  others:
    - rihlat-ibn-jubayr
    - rihlat-ibn-khaldun
    - al-rihla-fi-talab-al-hadith
  reason: With no author named, the Rihla is Ibn Battuta's.

- names:
    - الرسالة
    - al-Risala
  type: book
  ask:
    - al-risala-al-shafii
    - al-risala-al-qushayriyya
    - risalat-ibn-abi-zayd

- names:
    - الرسالة في أصول الفقه
    - Risala fi Usul al-Fiqh
  type: book
  default: al-risala-al-shafii
  others:
    - risala-fi-usul-al-fiqh-ibn-shihab-al-ukbari
    - risala-fi-usul-al-fiqh-al-muallimi
  reason: This book is much better known than the others of that title.

- names:
    - الرقة والبكاء
    - al-Riqqa wa-l-Buka
  type: book
  ask:
    - al-riqqa-wa-al-buka-ibn-abi-al-dunya
    - al-riqqa-wa-al-buka-ibn-qudama

- names:
    - رياض العارفين
    - Riyad al-Arifin
  type: book
  ask:
    - riyad-al-arifin
    - riyad-al-arifin-abu-hayyan-al-tawhidi

- names:
    - رسالة الحدود
    - Risalat al-Hudud
  type: book
  ask:
    - risalat-al-hudud-li-ibn-sina
    - risalat-al-hudud

- names:
    - رياض السالكين
    - Riyad al-Salikin
  type: book
  default: riyad-al-salikin
  others:
    - riyad-al-salikin-mustafa-ali
  reason: This book is much better known than the other of that title.

- names:
    - رياض الصالحين
    - Riyad al-Salihin
  type: book
  default: riyad-al-salihin
  others:
    - riyad-al-salihin-li-abd-al-rahman-al-thaalibi
  reason: This book is much better known than the other of that title.

- names:
    - رسالة في القضاء والقدر
    - Risala fi al-Qada wa-l-Qadar
  type: book
  ask:
    - risala-fi-al-qada-wa-al-qadar-li-abd-al-razzaq-al-kashani
    - risala-fi-al-qada-wa-al-qadar

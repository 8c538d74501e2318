- names:
    - غريب الحديث
    - Gharib al-Hadith
  type: book
  ask:
    - gharib-al-hadith-abu-ubayd
    - gharib-al-hadith-ibn-qutayba
    - gharib-al-hadith-al-khattabi
    - gharib-al-hadith-al-harbi
    - gharib-al-hadith-ibn-al-jawzi
    - gharib-al-hadith
    - gharib-al-hadith-li-al-nadr-ibn-shumayl
    - gharib-al-hadith-muhammad-ibn-habib
    - gharib-al-hadith-abu-bakr-ibn-al-anbari
    - gharib-al-hadith-abu-amr-al-shaybani
    - gharib-al-hadith-abu-shuja-ibn-al-dahhan
    - gharib-al-hadith-ali-ibn-al-mughira-al-athram
    - gharib-al-hadith-abu-musa-al-hamid
    - gharib-al-hadith-salama-ibn-asim
    - gharib-al-hadith-ibn-kaysan-al-nahwi
    - gharib-al-hadith-abd-al-malik-ibn-habib
    - gharib-al-hadith-abu-muhammad-al-anbari
    - gharib-al-hadith-abu-muhammad-al-dimarti
    - gharib-al-hadith-ibn-durustawayh
    - gharib-al-hadith-muhammad-ibn-al-fadl-al-baqubi
    - gharib-al-hadith-ibrahim-ibn-muhammad-al-nasawi

- names:
    - غريب القرآن
    - Gharib al-Qur'an
  type: book
  ask:
    - gharib-al-quran-ibn-qutayba
    - gharib-al-quran-al-sijistani
    - al-mufradat-fi-gharib-al-quran
    - gharib-al-quran-li-ibn-qutlubugha
    - gharib-al-quran-niftawayh
    - gharib-al-quran-ahmad-ibn-kamil-al-shajari
    - gharib-al-quran-ibn-sallam-al-jumahi
    - gharib-al-quran-thalab
    - gharib-al-quran-abu-ubayd-al-qasim-ibn-sallam
    - gharib-al-quran-ibn-durayd

- names:
    - الغيبة
    - al-Ghayba
  type: book
  ask:
    - al-ghayba-al-tusi
    - al-ghayba-li-al-numani
    - al-ghiba-abd-al-malik-ibn-qasim

- names:
    - غربال الزمان
    - Ghirbal al-Zaman
  type: book
  ask:
    - ghirbal-al-zaman
    - ghirbal-al-zaman-al-ahdal

- names:
    - الغريب المصنف
    - al-Gharib al-Musannaf
  type: book
  default: al-gharib-al-musannaf
  others:
    - gharib-al-musannaf-abu-amr-al-shaybani
    - gharib-al-musannaf-al-qasim-ibn-man
  reason: This book is much better known than the others of that title.

- names:
    - الغنية
    - al-Ghunya
  type: book
  default: al-ghunya-li-talibi-tariq-al-haqq
  others:
    - al-ghunya-li-mansur-ibn-umar-al-karkhi
  reason: This book is much better known than the other of that title.

- names:
    - غاية المرام في علم الكلام
    - Ghayat al-Maram fi Ilm al-Kalam
  type: book
  default: ghayat-al-maram-fi-ilm-al-kalam
  others:
    - ghayat-al-maram-fi-ilm-al-kalam-li-diya-al-din-al-razi
  reason: This book is much better known than the other of that title.

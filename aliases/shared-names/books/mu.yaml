- names:
    - المغني
    - al-Mughni
  type: book
  default: al-mughni
  others:
    - mughni-al-labib
    - mughni-al-muhtaj
    - al-mughni-abd-al-jabbar
    - al-mughni-fi-al-duafa
    - al-mughni-an-haml-al-asfar
  reason: Al-Mughni alone is Ibn Qudama's; the others are cited with more of their titles outside their own fields.

- names:
    - المحرر
    - al-Muharrar
  type: book
  ask:
    - al-muharrar-fi-al-fiqh
    - al-muharrar-fi-al-hadith
    - al-muharrar-al-rafii
    - al-muharrar-al-wajiz

- names:
    - معجم الصحابة
    - Mu'jam al-Sahaba
  type: book
  ask:
    - mujam-al-sahaba-al-baghawi
    - mujam-al-sahaba-ibn-qani

- names:
    - مختصر ابن الحاجب
    - Mukhtasar Ibn al-Hajib
  type: book
  ask:
    - mukhtasar-al-muntaha
    - jami-al-ummahat

- names:
    - مختصر صحيح البخاري
    - Mukhtasar Sahih al-Bukhari
  type: book
  ask:
    - al-tajrid-al-sarih
    - mukhtasar-sahih-al-bukhari-al-albani
    - mukhtasar-ibn-abi-jamra

- names:
    - المنتقى
    - al-Muntaqa
  type: book
  ask:
    - al-muntaqa-sharh-al-muwatta
    - muntaqa-al-akhbar
    - al-muntaqa-ibn-al-jarud
    - al-muntaqa-min-minhaj-al-itidal

- names:
    - المقدمة
    - al-Muqaddima
  type: book
  default: muqaddimat-ibn-khaldun
  others:
    - muqaddimat-ibn-al-salah
    - al-muqaddima-al-jazariyya
  reason: With no author named, the Muqaddima is Ibn Khaldun's.

- names:
    - المقنع
    - al-Muqni
  type: book
  default: al-muqni-ibn-qudama
  others:
    - al-muqni-al-dani
    - al-muqni-li-al-saduq
  reason: Outside the study of Qur'anic spelling, al-Muqni is Ibn Qudama's manual.

- names:
    - المصنف
    - al-Musannaf
  type: book
  ask:
    - musannaf-ibn-abi-shayba
    - musannaf-abd-al-razzaq
    - al-musannaf-li-al-kindi

- names:
    - المسند
    - al-Musnad
  type: book
  ask:
    - musnad-ahmad
    - musnad-al-shafii
    - musnad-abi-yala
    - musnad-al-bazzar
    - musnad-al-tayalisi

- names:
    - متشابه القرآن
  type: book
  ask:
    - mushtabihat-al-quran-al-kisai
    - mutashabih-al-quran

- names:
    - المختصر في أصول الفقه
    - al-Mukhtasar fi Usul al-Fiqh
  type: book
  ask:
    - al-mukhtasar-fi-usul-al-fiqh-ibn-al-lahham
    - al-mukhtasar-fi-usul-al-fiqh-abd-al-fattah-musaylihi

- names:
    - المذكر والمؤنث
    - al-Mudhakkar wa-l-Mu'annath
  type: book
  ask:
    - al-mudhakkar-wa-al-muannath-abu-bakr-ibn-al-anbari
    - al-mudhakkar-wa-al-muannath-abu-al-husayn-al-tustari-al-katib

- names:
    - مسند أبي بكر الصديق
    - Musnad Abi Bakr al-Siddiq
  type: book
  ask:
    - musnad-abi-bakr-al-siddiq-ahmad-ibn-ali-al-marwazi
    - musnad-abi-bakr-al-siddiq-ibn-kathir

- names:
    - مسند عمر بن الخطاب
    - Musnad Umar ibn al-Khattab
  type: book
  ask:
    - musnad-umar-ibn-al-khattab-yaqub-ibn-shayba
    - musnad-umar-ibn-al-khattab-abu-bakr-al-najjad

- names:
    - معجم الشيوخ
    - Mu'jam al-Shuyukh
  type: book
  ask:
    - mujam-al-shuyukh-ibn-asakir
    - mujam-al-shuyukh-ibn-jumay-al-saydawi
    - mujam-al-shuyukh-taj-al-din-al-subki

- names:
    - المفردات
  type: book
  default: al-mufradat-fi-gharib-al-quran
  others:
    - al-mufradat-ibn-al-zaghuni
  reason: This book is much better known than the other of that title.

- names:
    - مفردات القرآن
  type: book
  default: al-mufradat-fi-gharib-al-quran
  others:
    - mufradat-al-quran-abd-al-hamid-al-farahi
  reason: This book is much better known than the other of that title.

- names:
    - المؤتلف والمختلف
  type: book
  ask:
    - al-mutalif-wa-al-mukhtalif-al-daraqutni
    - al-ansab-al-muttafiqa
    - al-mutalif-wa-al-mukhtalif-fi-asma-al-shuara

- names:
    - Musalsal al-Idayn
  type: book
  ask:
    - musalsal-al-idayn-al-khatib-al-baghdadi
    - musalsal-al-idayn-jamal-al-din-ibn-al-sayrafi

- names:
    - المهذب
    - al-Muhadhdhab
  type: book
  default: al-muhadhdhab
  others:
    - al-muhadhdhab-li-ibn-al-barraj
  reason: This book is much better known than the other of that title.

- names:
    - المفيد في أخبار زبيد
    - al-Mufid fi Akhbar Zabid
  type: book
  ask:
    - al-mufid-fi-akhbar-zabid-li-jayyash-ibn-najah
    - al-mufid-fi-akhbar-zabid

- names:
    - المقترب في بيان المضطرب
    - al-Muqtarib fi Bayan al-Mudtarib
  type: book
  ask:
    - al-muqtarib-fi-bayan-al-mudtarib
    - al-muqtarib-fi-bayan-al-mudtarib-ibn-hajar-al-asqalani

- names:
    - مجرد الأغاني
    - Mujarrad al-Aghani
  type: book
  ask:
    - mujarrad-al-aghani
    - mujarrad-al-aghani-abu-al-faraj-al-isfahani

- names:
    - المجتبى من المجتنى
    - al-Mujtaba min al-Mujtana
  type: book
  ask:
    - al-mujtaba-min-al-mujtana
    - al-mujtaba-min-al-mujtana-abu-al-muzaffar-al-abiwardi

- names:
    - المحيط في اللغة
    - al-Muhit fi al-Lugha
  type: book
  ask:
    - al-muhit-fi-al-lugha
    - muhit-al-lugha

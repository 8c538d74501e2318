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
    - al-mughni-li-siraj-al-din-ibn-daqiq-al-id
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
    - mujam-al-sahaba-li-abi-bakr-ibn-lal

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
    - al-muntaqa-kamal-al-din-al-nashai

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
    - al-muqni-ghulam-al-khallal
  reason: Outside the study of Qur'anic spelling, al-Muqni is Ibn Qudama's manual.

- names:
    - المصنف
    - al-Musannaf
  type: book
  ask:
    - musannaf-ibn-abi-shayba
    - musannaf-abd-al-razzaq
    - al-musannaf-li-al-kindi
    - al-musannaf-li-qasim-ibn-asbagh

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
    - al-musnad-li-abi-hasin-al-wadii
    - al-musnad-imran-ibn-musa-al-sakhtiyani
    - al-musnad-li-ibn-najiya
    - al-musnad-li-uthman-ibn-abi-shayba
    - al-musnad-li-abi-said-al-zafarani
    - al-musnad-li-ibn-sanjar-al-jurjani
    - al-musnad-li-al-dawraqi
    - al-musnad-ammar-ibn-raja
    - al-musnad-mutayyan

- names:
    - متشابه القرآن
    - Mutashabih al-Qur'an
  type: book
  ask:
    - mushtabihat-al-quran-al-kisai
    - mutashabih-al-quran
    - mutashabih-al-quran-li-abi-ali-al-jubbai
    - mutashabih-al-quran-abu-al-hasan-al-ashari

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
    - al-mudhakkar-wa-l-muannath-abu-hatim-al-sijistani
    - al-mudhakkar-wa-al-muannath-li-abi-zakariyya-al-farra
    - al-mudhakkar-wa-al-muannath-li-al-mubarrad
    - al-mudhakkar-wa-al-muannath-li-ibn-jinni
    - al-mudhakkar-wa-al-muannath-li-ibn-al-sikkit
    - al-mudhakkar-wa-l-muannath-ibn-miqsam-al-attar
    - al-mudhakkar-wa-l-muannath-abu-asida-al-nahwi
    - al-mudhakkar-wa-al-muannath-li-al-asmai
    - al-mudhakkar-wa-l-muannath-ibn-durustawayh
    - al-mudhakkar-wa-l-muannath-abu-ubayd-al-qasim-ibn-sallam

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
    - mujam-al-shuyukh-zayn-al-din-al-abiwardi
    - mujam-al-shuyukh-al-baghawi
    - mujam-al-shuyukh-abu-al-ghanaim-al-narsi
    - mujam-al-shuyukh-abu-al-ala-al-faradi
    - mujam-al-shuyukh-al-mundhiri
    - mujam-al-shuyukh-abu-musa-al-ruayni
    - mujam-al-shuyukh-al-mubarak-ibn-kamil-al-khaffaf
    - mujam-al-shuyukh-hibat-allah-al-saqati
    - mujam-al-shuyukh-abu-ishaq-al-mustamli
    - mujam-al-shuyukh-abu-al-mawahib-ibn-sasra
    - mujam-al-shuyukh-shihab-al-din-al-qusi
    - mujam-al-shuyukh-ahmad-ibn-mansur-al-kazaruni

- names:
    - المفردات
    - al-Mufradat
  type: book
  default: al-mufradat-fi-gharib-al-quran
  others:
    - al-mufradat-ibn-al-zaghuni
    - al-mufradat-abd-al-wahhab-ibn-al-hanbali
  reason: This book is much better known than the other of that title.

- names:
    - مفردات القرآن
    - Mufradat al-Qur'an
  type: book
  default: al-mufradat-fi-gharib-al-quran
  others:
    - mufradat-al-quran-abd-al-hamid-al-farahi
    - mufradat-al-quran-li-ali-ibn-al-qasim-ibn-yunush
  reason: This book is much better known than the other of that title.

- names:
    - المؤتلف والمختلف
    - al-Mu'talif wa-l-Mukhtalif
  type: book
  ask:
    - al-mutalif-wa-al-mukhtalif-al-daraqutni
    - al-ansab-al-muttafiqa
    - al-mutalif-wa-al-mukhtalif-fi-asma-al-shuara
    - al-mutalif-wa-al-mukhtalif-li-abd-al-ghani-ibn-said-al-azdi
    - al-mutalif-wa-l-mukhtalif-abu-sad-al-malini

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
    - al-muhit-fi-al-lugha-li-abd-al-malik-ibn-ali-al-harawi

- names:
    - الممتع في شرح المقنع
    - al-Mumti fi Sharh al-Muqni
  type: book
  default: al-mumti-fi-sharh-al-muqni
  others:
    - al-mumti-fi-sharh-al-muqni-li-ibn-al-haim
  reason: This book is much better known than the other of that title.

- names:
    - المعتمد
    - al-Mu'tamad
  type: book
  default: al-mutamad-fi-usul-al-fiqh
  others:
    - al-mutamad-abu-hafs-al-zanjani
  reason: This book is much better known than the other of that title.

- names:
    - مسند أبي حنيفة
    - Musnad Abi Hanifa
  type: book
  default: musnad-abi-hanifa
  others:
    - musnad-abi-hanifa-li-abi-muhammad-al-harithi
  reason: This book is much better known than the others of that title.

- names:
    - منية المصلي
    - Munyat al-Musalli
  type: book
  default: munyat-al-musalli
  others:
    - munyat-al-musalli-al-fatani
  reason: This book is much better known than the other of that title.

- names:
    - المتفق والمفترق
    - al-Muttafiq wa-l-Muftariq
  type: book
  default: al-muttafiq-wa-al-muftariq
  others:
    - al-muttafiq-wa-al-muftariq-li-al-jawzaqi
    - al-muttafiq-wa-al-muftariq-li-muhibb-al-din-ibn-al-najjar
  reason: This book is much better known than the others of that title.

- names:
    - المعتمد في أصول الدين
    - al-Mu'tamad fi Usul al-Din
  type: book
  ask:
    - al-mutamad-fi-usul-al-din
    - al-mutamad-fi-usul-al-din-li-al-qadi-abi-yala

- names:
    - المجتبى
    - al-Mujtaba
  type: book
  default: sunan-al-nasai
  others:
    - al-mujtaba-li-qasim-ibn-asbagh
  reason: This book is much better known than the other of that title.

- names:
    - المستدرك على الصحيحين
    - al-Mustadrak ala al-Sahihayn
  type: book
  default: al-mustadrak
  others:
    - al-mustadrak-ala-al-sahihayn-li-abi-dharr-al-harawi
  reason: This book is much better known than the other of that title.

- names:
    - معجم البلدان
    - Mu'jam al-Buldan
  type: book
  default: mujam-al-buldan
  others:
    - mujam-al-buldan-abu-sad-al-samani
  reason: This book is much better known than the other of that title.

- names:
    - المهمات
    - al-Muhimmat
  type: book
  default: al-muhimmat-fi-sharh-al-rawda-wa-al-rafii
  others:
    - al-muhimmat-ibn-kamal-pasha
  reason: This book is much better known than the other of that title.

- names:
    - محاسبة النفس
    - Muhasabat al-Nafs
  type: book
  ask:
    - muhasabat-al-nafs-ibn-abi-al-dunya
    - muhasabat-al-nafs-li-ibn-tawus
    - muhasabat-al-nafs-li-al-kafami

- names:
    - المستدرك
    - al-Mustadrak
  type: book
  default: al-mustadrak
  others:
    - al-mustadrak-li-ismail-ibn-abd-al-wahid-al-bushanji
  reason: This book is much better known than the other of that title.

- names:
    - مفرح النفس
    - Mufarrih al-Nafs
  type: book
  ask:
    - mufarrih-al-nafs
    - mufarrih-al-nafs-li-majd-al-din-ibn-sahnun

- names:
    - منتقى الأخبار
    - Muntaqa al-Akhbar
  type: book
  default: muntaqa-al-akhbar
  others:
    - al-muntaqa-fi-al-akhbar-makki-ibn-abi-talib
  reason: This book is much better known than the other of that title.

- names:
    - الموافقات
    - al-Muwafaqat
  type: book
  default: al-muwafaqat
  others:
    - al-muwafaqat-ibn-asakir
  reason: This book is much better known than the other of that title.

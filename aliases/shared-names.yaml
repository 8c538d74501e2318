- names:
    - عبد الله بن أحمد
    - Abd Allah ibn Ahmad
  type: author
  default: abd-allah-ibn-ahmad
  others:
    - ibn-al-baytar
  reason: With nothing added, this is the son of Ahmad ibn Hanbal.

- names:
    - الشيخان
    - الشيخين
    - al-Shaykhan
    - al-Shaykhayn
    - The Two Shaykhs
    - Şeyhayn
    - Syaikhani
  type: genre
  ask:
    - two-shaykhs-of-hadith
    - two-shaykhs-of-the-shafiis
    - two-shaykhs-of-the-hanafis
    - two-shaykhs-of-the-historians
    - two-shaykhs-of-the-hanbalis
    - two-shaykhs-of-the-twelvers

- names:
    - أبو بكر الرازي
    - Abu Bakr al-Razi
  type: author
  ask:
    - abu-bakr-al-razi
    - al-jassas

- names:
    - أبو حنيفة
    - Abu Hanifa
  type: author
  default: abu-hanifa
  others:
    - abu-hanifa-al-dinawari
  reason: Abu Hanifa alone is the founder of the Hanafi school.

- names:
    - أبو حاتم الرازي
    - Abu Hatim al-Razi
  type: author
  default: abu-hatim-al-razi
  others:
    - abu-hatim-al-razi-al-ismaili
  reason: The hadith critic is cited far more often than the Ismaili author.

- names:
    - أبو حيان
    - Abu Hayyan
  type: author
  ask:
    - abu-hayyan-al-andalusi
    - abu-hayyan-al-tawhidi

- names:
    - أبو يعلى
    - Abu Ya'la
  type: author
  ask:
    - abu-yala-al-mawsili
    - al-qadi-abu-yala
    - abu-yala-al-khalili

- names:
    - أبو زرعة
    - Abu Zur'a
  type: author
  default: abu-zura-al-razi
  others:
    - abu-zura-al-dimashqi
    - wali-al-din-al-iraqi
  reason: In hadith criticism, Abu Zur'a alone is al-Razi.

- names:
    - الألوسي
    - al-Alusi
  type: author
  default: shihab-al-din-al-alusi
  others:
    - mahmud-shukri-al-alusi
    - numan-al-alusi
  reason: Al-Alusi alone is the author of Ruh al-Ma'ani.

- names:
    - الآمدي
    - al-Amidi
  type: author
  default: sayf-al-din-al-amidi
  others:
    - abu-al-qasim-al-amidi
  reason: Outside literary criticism, al-Amidi alone is the author of al-Ihkam.

- names:
    - الأرناؤوط
    - al-Arna'ut
  type: author
  ask:
    - shuayb-al-arnaut
    - abd-al-qadir-al-arnaut

- names:
    - العطار
    - al-Attar
  type: author
  default: farid-al-din-attar
  others:
    - hasan-al-attar
  reason: Outside legal theory, Attar alone is the Persian poet.

- names:
    - الأزهري
    - al-Azhari
  type: author
  ask:
    - abu-mansur-al-azhari
    - khalid-al-azhari
    - salih-al-abi-al-azhari

- names:
    - البغوي
    - al-Baghawi
  type: author
  default: al-baghawi
  others:
    - abu-al-qasim-al-baghawi
  reason: Al-Baghawi alone is the author of the Tafsir and Sharh al-Sunna.

- names:
    - البغدادي
    - al-Baghdadi
  type: author
  ask:
    - al-khatib-al-baghdadi
    - abd-al-qahir-al-baghdadi
    - abd-al-qadir-al-baghdadi
    - ismail-pasha-al-baghdadi
    - abd-al-latif-al-baghdadi
    - abu-al-barakat-al-baghdadi

- names:
    - البنا
    - البناء
    - al-Banna
  type: author
  ask:
    - hasan-al-banna
    - al-banna-al-dimyati
    - ahmad-al-saati

- names:
    - البرزنجي
    - al-Barzanji
  type: author
  default: jafar-al-barzanji
  others:
    - muhammad-ibn-rasul-al-barzanji
  reason: Al-Barzanji alone is the author of the Mawlid that bears the name.

- names:
    - البيهقي
    - al-Bayhaqi
  type: author
  default: al-bayhaqi
  others:
    - abu-al-fadl-al-bayhaqi
    - zahir-al-din-al-bayhaqi
    - ibrahim-al-bayhaqi
  reason: Outside Persian history, al-Bayhaqi alone is the hadith scholar.

- names:
    - البخاري
    - al-Bukhari
  type: author
  default: al-bukhari
  others:
    - abd-al-aziz-al-bukhari
  reason: Al-Bukhari alone is the compiler of the Sahih.

- names:
    - البوصيري
    - al-Busiri
  type: author
  ask:
    - sharaf-al-din-al-busiri
    - shihab-al-din-al-busiri

- names:
    - الدميري
    - al-Damiri
  type: author
  default: kamal-al-din-al-damiri
  others:
    - bahram-al-damiri
  reason: Al-Damiri alone is the author of Hayat al-Hayawan; the Maliki jurist is called Bahram.

- names:
    - الدارمي
    - al-Darimi
  type: author
  default: al-darimi
  others:
    - uthman-ibn-said-al-darimi
  reason: Al-Darimi alone is the compiler of the Sunan; the other is cited as Uthman ibn Sa'id.

- names:
    - الذهبي
    - al-Dhahabi
  type: author
  default: al-dhahabi
  others:
    - muhammad-husayn-al-dhahabi
  reason: Al-Dhahabi alone is the author of the Siyar.

- names:
    - الدهلوي
    - al-Dihlawi
  type: author
  ask:
    - shah-wali-allah
    - abd-al-haqq-al-dihlawi
    - shah-abd-al-aziz-al-dihlawi
    - shah-ismail-al-dihlawi

- names:
    - الدينوري
    - al-Dinawari
  type: author
  ask:
    - abu-hanifa-al-dinawari
    - abu-bakr-al-dinawari
    - ibn-qutayba

- names:
    - الفارابي
    - al-Farabi
  type: author
  default: al-farabi
  others:
    - abu-ibrahim-al-farabi
  reason: Al-Farabi alone is the philosopher.

- names:
    - الفوزان
    - al-Fawzan
  type: author
  default: salih-al-fawzan
  others:
    - abd-allah-al-fawzan
  reason: Al-Fawzan alone is Salih al-Fawzan.

- names:
    - الغزالي
    - al-Ghazali
  type: author
  default: abu-hamid-al-ghazali
  others:
    - muhammad-al-ghazali-al-saqqa
  reason: Al-Ghazali alone is the author of the Ihya; the modern writer is cited with his given name.

- names:
    - الغماري
    - al-Ghumari
  type: author
  ask:
    - ahmad-al-ghumari
    - abd-allah-al-ghumari

- names:
    - الحاكم
    - al-Hakim
  type: author
  default: al-hakim-al-naysaburi
  others:
    - abu-ahmad-al-hakim
    - al-hakim-al-shahid
  reason: Al-Hakim alone is the author of al-Mustadrak.

- names:
    - الهمداني
    - al-Hamdani
  type: author
  default: abu-muhammad-al-hamdani
  others:
    - abu-firas-al-hamdani
  reason: Al-Hamdani alone is the Yemeni geographer; the poet is called Abu Firas.

- names:
    - الهروي
    - al-Harawi
  type: author
  ask:
    - abu-ismail-al-harawi
    - abu-ubayd-al-harawi
    - abu-ubayd-al-qasim-ibn-sallam
    - mulla-ali-al-qari

- names:
    - الحلي
    - al-Hilli
  type: author
  ask:
    - al-allama-al-hilli
    - al-muhaqqiq-al-hilli
    - safi-al-din-al-hilli

- names:
    - الحميري
    - al-Himyari
  type: author
  ask:
    - ibn-abd-al-munim-al-himyari
    - nashwan-al-himyari
    - al-sayyid-al-himyari

- names:
    - الحميدي
    - al-Humaydi
  type: author
  ask:
    - abu-bakr-al-humaydi
    - abu-abd-allah-al-humaydi

- names:
    - ابن عبد الحكم
    - Ibn Abd al-Hakam
  type: author
  ask:
    - abd-al-rahman-ibn-abd-al-hakam
    - abd-allah-ibn-abd-al-hakam

- names:
    - ابن أبي شيبة
    - Ibn Abi Shayba
  type: author
  default: ibn-abi-shayba
  others:
    - muhammad-ibn-uthman-ibn-abi-shayba
  reason: Ibn Abi Shayba alone is Abu Bakr, the compiler of the Musannaf.

- names:
    - ابن عابدين
    - Ibn Abidin
  type: author
  default: ibn-abidin
  others:
    - ala-al-din-ibn-abidin
  reason: Ibn Abidin alone is the author of Radd al-Muhtar, not his son who completed it.

- names:
    - ابن الأنباري
    - Ibn al-Anbari
  type: author
  ask:
    - abu-al-barakat-al-anbari
    - abu-bakr-ibn-al-anbari

- names:
    - ابن العربي
    - Ibn al-Arabi
  type: author
  ask:
    - muhyi-al-din-ibn-arabi
    - abu-bakr-ibn-al-arabi
    - ibn-al-arabi-al-lughawi
    - abu-said-ibn-al-arabi

- names:
    - ابن عربي
  type: author
  default: muhyi-al-din-ibn-arabi
  others:
    - abu-bakr-ibn-al-arabi
  reason: In Arabic script the Sufi is written without the article, to tell him from the Maliki judge.

- names:
    - ابن الأثير
    - Ibn al-Athir
  type: author
  ask:
    - izz-al-din-ibn-al-athir
    - majd-al-din-ibn-al-athir
    - diya-al-din-ibn-al-athir

- names:
    - ابن الجوزي
    - Ibn al-Jawzi
  type: author
  default: ibn-al-jawzi
  others:
    - sibt-ibn-al-jawzi
  reason: His grandson is always called Sibt Ibn al-Jawzi.

- names:
    - ابن النجار
    - Ibn al-Najjar
  type: author
  ask:
    - ibn-al-najjar-al-futuhi
    - muhibb-al-din-ibn-al-najjar

- names:
    - ابن السمعاني
    - Ibn al-Sam'ani
  type: author
  ask:
    - abu-al-muzaffar-al-samani
    - abu-sad-al-samani

- names:
    - ابن السبكي
    - Ibn al-Subki
  type: author
  default: taj-al-din-al-subki
  others:
    - baha-al-din-al-subki
  reason: Works on legal theory and biography call Taj al-Din this, to tell him from his father.

- names:
    - ابن الوردي
    - Ibn al-Wardi
  type: author
  ask:
    - zayn-al-din-ibn-al-wardi
    - siraj-al-din-ibn-al-wardi

- names:
    - ابن عقيل
    - Ibn Aqil
  type: author
  ask:
    - ibn-aqil-al-nahwi
    - abu-al-wafa-ibn-aqil

- names:
    - ابن بلبان
    - Ibn Balban
  type: author
  ask:
    - ibn-balban-al-hanbali
    - ibn-balban-al-farisi

- names:
    - ابن حبيب
    - Ibn Habib
  type: author
  ask:
    - abd-al-malik-ibn-habib
    - muhammad-ibn-habib
    - ibn-habib-al-naysaburi

- names:
    - ابن حجر
    - Ibn Hajar
  type: author
  default: ibn-hajar-al-asqalani
  others:
    - ibn-hajar-al-haytami
  reason: Outside late Shafi'i law, Ibn Hajar alone is the author of Fath al-Bari.

- names:
    - ابن هشام
    - Ibn Hisham
  type: author
  ask:
    - ibn-hisham-al-himyari
    - ibn-hisham-al-ansari

- names:
    - ابن ميمون
    - Ibn Maymun
  type: author
  default: musa-ibn-maymun
  others:
    - ibn-maymun-al-baghdadi
  reason: Ibn Maymun alone is Maimonides.

- names:
    - ابن مفلح
    - Ibn Muflih
  type: author
  ask:
    - shams-al-din-ibn-muflih
    - burhan-al-din-ibn-muflih

- names:
    - ابن نجيم
    - Ibn Nujaym
  type: author
  default: zayn-al-din-ibn-nujaym
  others:
    - siraj-al-din-ibn-nujaym
  reason: Ibn Nujaym alone is the author of al-Bahr al-Ra'iq, not his younger brother.

- names:
    - ابن قدامة
    - Ibn Qudama
  type: author
  default: ibn-qudama
  others:
    - najm-al-din-ibn-qudama
    - ibn-abi-umar-al-maqdisi
    - shams-al-din-ibn-abd-al-hadi
  reason: Ibn Qudama alone is Muwaffaq al-Din, the author of al-Mughni.

- names:
    - ابن رشد
    - Ibn Rushd
  type: author
  default: ibn-rushd-al-hafid
  others:
    - ibn-rushd-al-jadd
  reason: Outside Maliki law books, Ibn Rushd alone is the grandson, Averroes.

- names:
    - ابن تيمية
    - Ibn Taymiyya
  type: author
  default: ibn-taymiyya
  others:
    - majd-al-din-ibn-taymiyya
  reason: His grandfather is called Majd al-Din or Abu al-Barakat to tell them apart.

- names:
    - ابن يونس
    - Ibn Yunus
  type: author
  ask:
    - ibn-yunus-al-siqilli
    - ibn-yunus-al-sadafi

- names:
    - العراقي
    - al-Iraqi
  type: author
  default: zayn-al-din-al-iraqi
  others:
    - wali-al-din-al-iraqi
  reason: Al-Iraqi alone is the father, Zayn al-Din; the son is cited as Abu Zur'a or Wali al-Din.

- names:
    - الأصفهاني
    - الأصبهاني
    - al-Isfahani
    - al-Asbahani
  type: author
  ask:
    - abu-al-faraj-al-isfahani
    - al-raghib-al-isfahani
    - abu-nuaym-al-isbahani
    - abu-al-shaykh-al-isbahani
    - qiwam-al-sunna-al-asbahani
    - imad-al-din-al-isfahani
    - abu-shuja-al-isfahani

- names:
    - الجزري
    - al-Jazari
  type: author
  ask:
    - ismail-al-jazari
    - ibn-al-jazari

- names:
    - الجزولي
    - al-Jazuli
  type: author
  default: muhammad-ibn-sulayman-al-jazuli
  others:
    - abu-musa-al-jazuli
  reason: Outside grammar, al-Jazuli alone is the author of Dala'il al-Khayrat.

- names:
    - الجرجاني
    - al-Jurjani
  type: author
  ask:
    - abd-al-qahir-al-jurjani
    - al-sharif-al-jurjani
    - al-qadi-al-jurjani
    - ibn-adi

- names:
    - الجويني
    - al-Juwayni
  type: author
  default: al-juwayni
  others:
    - abu-muhammad-al-juwayni
  reason: Al-Juwayni alone is Imam al-Haramayn; his father is cited as Abu Muhammad.

- names:
    - الكلاباذي
    - al-Kalabadhi
  type: author
  ask:
    - abu-bakr-al-kalabadhi
    - abu-nasr-al-kalabadhi

- names:
    - الكاندهلوي
    - al-Kandahlawi
  type: author
  ask:
    - muhammad-zakariyya-al-kandahlawi
    - muhammad-yusuf-al-kandahlawi

- names:
    - الكتاني
    - al-Kattani
  type: author
  ask:
    - abd-al-hayy-al-kattani
    - muhammad-ibn-jafar-al-kattani

- names:
    - الخفاجي
    - al-Khafaji
  type: author
  ask:
    - shihab-al-din-al-khafaji
    - ibn-sinan-al-khafaji

- names:
    - الخطيب
    - al-Khatib
  type: author
  default: al-khatib-al-baghdadi
  others:
    - al-khatib-al-shirbini
    - wali-al-din-al-tabrizi
    - al-khatib-al-qazwini
  reason: Outside late Shafi'i law and rhetoric, al-Khatib alone is al-Baghdadi.

- names:
    - الخطيب التبريزي
    - al-Khatib al-Tabrizi
  type: author
  ask:
    - wali-al-din-al-tabrizi
    - abu-zakariyya-al-tibrizi

- names:
    - الخضري
    - al-Khudari
  type: author
  ask:
    - muhammad-al-khudari-bak
    - muhammad-al-khudari-al-dimyati

- names:
    - الخوارزمي
    - al-Khwarizmi
  type: author
  default: muhammad-ibn-musa-al-khwarizmi
  others:
    - al-khwarizmi-al-katib
  reason: Al-Khwarizmi alone is the mathematician.

- names:
    - الكندي
    - al-Kindi
  type: author
  default: al-kindi
  others:
    - abu-umar-al-kindi
  reason: Al-Kindi alone is the philosopher.

- names:
    - الكرماني
    - al-Kirmani
  type: author
  ask:
    - shams-al-din-al-kirmani
    - mahmud-ibn-hamza-al-kirmani
    - hamid-al-din-al-kirmani

- names:
    - المحاملي
    - al-Mahamili
  type: author
  ask:
    - al-husayn-al-mahamili
    - ibn-al-mahamili

- names:
    - المقدسي
    - al-Maqdisi
  type: author
  ask:
    - ibn-qudama
    - abd-al-ghani-al-maqdisi
    - diya-al-din-al-maqdisi
    - al-muqaddasi-al-bashshari
    - baha-al-din-al-maqdisi
    - al-mutahhar-al-maqdisi

- names:
    - الموصلي
    - al-Mawsili
  type: author
  ask:
    - ibn-mawdud-al-mawsili
    - abu-yala-al-mawsili

- names:
    - الميداني
    - al-Maydani
  type: author
  ask:
    - abu-al-fadl-al-maydani
    - abd-al-ghani-al-maydani
    - abd-al-rahman-habannaka

- names:
    - المباركفوري
    - al-Mubarakfuri
    - Mubarakpuri
  type: author
  ask:
    - safi-al-rahman-al-mubarakfuri
    - abd-al-rahman-al-mubarakfuri
    - ubayd-allah-al-mubarakfuri

- names:
    - محمد بن الحسن
    - Muhammad ibn al-Hasan
  type: author
  default: muhammad-ibn-al-hasan-al-shaybani
  others:
    - radi-al-din-al-astarabadhi
  reason: With nothing added, this is Abu Hanifa's student al-Shaybani.

- names:
    - محمد بن إسحاق
    - Muhammad ibn Ishaq
  type: author
  default: ibn-ishaq
  others:
    - abu-bakr-al-kalabadhi
  reason: With nothing added, this is the author of the Sira.

- names:
    - المرادي
    - al-Muradi
  type: author
  ask:
    - ibn-umm-qasim-al-muradi
    - muhammad-khalil-al-muradi

- names:
    - النبهاني
    - al-Nabhani
  type: author
  ask:
    - yusuf-al-nabhani
    - taqi-al-din-al-nabhani

- names:
    - النسفي
    - al-Nasafi
  type: author
  ask:
    - abu-al-barakat-al-nasafi
    - najm-al-din-al-nasafi
    - abu-al-muin-al-nasafi

- names:
    - القزويني
    - al-Qazwini
  type: author
  ask:
    - zakariyya-al-qazwini
    - al-khatib-al-qazwini
    - najm-al-din-al-katibi

- names:
    - القرطبي
    - al-Qurtubi
  type: author
  default: al-qurtubi
  others:
    - abu-al-abbas-al-qurtubi
  reason: Al-Qurtubi alone is the Qur'an commentator; his teacher is usually cited with his kunya or as the author of al-Mufhim.

- names:
    - الرافعي
    - al-Rafi'i
  type: author
  ask:
    - abu-al-qasim-al-rafii
    - mustafa-sadiq-al-rafii

- names:
    - الرملي
    - al-Ramli
  type: author
  default: shams-al-din-al-ramli
  others:
    - shihab-al-din-al-ramli
  reason: In Shafi'i law, al-Ramli alone is the son, the author of Nihayat al-Muhtaj.

- names:
    - الرازي
    - al-Razi
  type: author
  ask:
    - fakhr-al-din-al-razi
    - abu-bakr-al-razi
    - abu-hatim-al-razi
    - abu-zura-al-razi
    - zayn-al-din-al-razi
    - al-jassas
    - ibn-abi-hatim
    - qutb-al-din-al-razi

- names:
    - الروياني
    - al-Ruyani
  type: author
  ask:
    - abu-al-mahasin-al-ruyani
    - abu-bakr-al-ruyani

- names:
    - الصابوني
    - al-Sabuni
  type: author
  ask:
    - muhammad-ali-al-sabuni
    - abu-uthman-al-sabuni

- names:
    - السعدي
    - al-Sa'di
    - Saadi
  type: author
  ask:
    - abd-al-rahman-al-sadi
    - sadi-al-shirazi
    - abd-al-rahman-al-sadi-al-tinbukti

- names:
    - السهارنفوري
    - al-Saharanfuri
    - Saharanpuri
  type: author
  ask:
    - khalil-ahmad-al-saharanfuri
    - ahmad-ali-al-saharanfuri

- names:
    - السجاوندي
    - al-Sajawandi
  type: author
  ask:
    - siraj-al-din-al-sajawandi
    - ibn-tayfur-al-sajawandi

- names:
    - السخاوي
    - al-Sakhawi
  type: author
  default: shams-al-din-al-sakhawi
  others:
    - alam-al-din-al-sakhawi
  reason: Outside the study of the readings, al-Sakhawi alone is Ibn Hajar's student.

- names:
    - السمعاني
    - al-Sam'ani
  type: author
  ask:
    - abu-sad-al-samani
    - abu-al-muzaffar-al-samani

- names:
    - السمرقندي
    - al-Samarqandi
  type: author
  ask:
    - abu-al-layth-al-samarqandi
    - ala-al-din-al-samarqandi

- names:
    - الصنعاني
    - al-San'ani
  type: author
  ask:
    - al-amir-al-sanani
    - abd-al-razzaq-al-sanani

- names:
    - الشاشي
    - al-Shashi
  type: author
  ask:
    - abu-ali-al-shashi
    - al-haytham-ibn-kulayb-al-shashi
    - abu-bakr-al-shashi-al-mustazhiri

- names:
    - الشاطبي
    - al-Shatibi
  type: author
  ask:
    - abu-ishaq-al-shatibi
    - abu-al-qasim-al-shatibi

- names:
    - شيخ الإسلام
    - Shaykh al-Islam
  type: author
  ask:
    - ibn-taymiyya
    - zakariyya-al-ansari
    - ibn-hajar-al-asqalani
    - abu-ismail-al-harawi
    - abu-al-suud

- names:
    - الشنقيطي
    - al-Shinqiti
  type: author
  ask:
    - muhammad-al-amin-al-shinqiti
    - muhammad-al-mukhtar-al-shinqiti
    - abd-allah-al-alawi-al-shinqiti

- names:
    - الشيرازي
    - al-Shirazi
  type: author
  default: abu-ishaq-al-shirazi
  others:
    - qutb-al-din-al-shirazi
    - mulla-sadra
    - sadi-al-shirazi
    - hafiz-al-shirazi
  reason: The others are known by their own names or styles; al-Shirazi alone is the author of al-Muhadhdhab.

- names:
    - السبكي
    - al-Subki
  type: author
  ask:
    - taj-al-din-al-subki
    - taqi-al-din-al-subki
    - baha-al-din-al-subki
    - mahmud-khattab-al-subki

- names:
    - السهروردي
    - al-Suhrawardi
  type: author
  ask:
    - al-suhrawardi-al-maqtul
    - abu-hafs-al-suhrawardi
    - abu-al-najib-al-suhrawardi

- names:
    - الطبري
    - al-Tabari
  type: author
  default: al-tabari
  others:
    - muhibb-al-din-al-tabari
    - ali-ibn-rabban-al-tabari
    - al-kiya-al-harrasi
  reason: Al-Tabari alone is Ibn Jarir, the historian and Qur'an commentator.

- names:
    - الطبرسي
    - al-Tabrisi
  type: author
  ask:
    - al-fadl-ibn-al-hasan-al-tabrisi
    - abu-mansur-al-tabrisi
    - husayn-al-nuri

- names:
    - التهانوي
    - al-Tahanawi
  type: author
  ask:
    - ashraf-ali-thanawi
    - al-tahanawi-muhammad-ala
    - zafar-ahmad-al-uthmani

- names:
    - الطهطاوي
    - al-Tahtawi
  type: author
  ask:
    - rifaa-al-tahtawi
    - ahmad-al-tahtawi

- names:
    - الطنطاوي
    - al-Tantawi
  type: author
  ask:
    - ali-al-tantawi
    - muhammad-sayyid-tantawi

- names:
    - الثعالبي
    - al-Tha'alibi
  type: author
  ask:
    - abu-mansur-al-thaalibi
    - abd-al-rahman-al-thaalibi

- names:
    - الترمذي
    - al-Tirmidhi
  type: author
  default: al-tirmidhi
  others:
    - al-hakim-al-tirmidhi
  reason: Al-Tirmidhi alone is the compiler of the Sunan; the mystic is always called al-Hakim.

- names:
    - الطوسي
    - al-Tusi
  type: author
  ask:
    - al-shaykh-al-tusi
    - nasir-al-din-al-tusi
    - abu-nasr-al-sarraj

- names:
    - العمري
    - al-Umari
  type: author
  ask:
    - ibn-fadl-allah-al-umari
    - akram-diya-al-umari

- names:
    - الأشموني
    - al-Ushmuni
  type: author
  default: nur-al-din-al-ushmuni
  others:
    - ahmad-al-ushmuni
  reason: Al-Ushmuni alone is the commentator on the Alfiyya.

- names:
    - الزبيدي
    - al-Zabidi
  type: author
  ask:
    - murtada-al-zabidi
    - zayn-al-din-al-zabidi
    - abu-bakr-al-zubaydi

- names:
    - الزنجاني
    - al-Zanjani
  type: author
  ask:
    - shihab-al-din-al-zanjani
    - izz-al-din-al-zanjani

- names:
    - الزركشي
    - al-Zarkashi
  type: author
  default: badr-al-din-al-zarkashi
  others:
    - al-zarkashi-al-hanbali
  reason: Outside Hanbali law, al-Zarkashi alone is Badr al-Din, the author of al-Burhan.

- names:
    - الزرقا
    - al-Zarqa
  type: author
  ask:
    - mustafa-al-zarqa
    - ahmad-al-zarqa

- names:
    - الزيلعي
    - al-Zayla'i
  type: author
  ask:
    - jamal-al-din-al-zaylai
    - fakhr-al-din-al-zaylai

- names:
    - الزحيلي
    - al-Zuhayli
  type: author
  default: wahba-al-zuhayli
  others:
    - muhammad-al-zuhayli
  reason: Al-Zuhayli alone is Wahba; his brother is cited with his given name.

- names:
    - الزرقاني
    - al-Zurqani
  type: author
  ask:
    - muhammad-al-zurqani
    - muhammad-abd-al-azim-al-zurqani
    - abd-al-baqi-al-zurqani

- names:
    - أحمد بن عبد الرحمن بن محمد
  type: author
  ask:
    - ibn-mada
    - najm-al-din-ibn-qudama
    - ahmad-al-saati

- names:
    - أحمد بن علي بن أحمد
  type: author
  ask:
    - ahmad-ibn-ali-al-najashi
    - al-qalqashandi
    - ibn-al-badhish

- names:
    - أحمد بن محمد بن أحمد
  type: author
  ask:
    - al-quduri
    - al-dardir
    - abu-al-fadl-al-maydani
    - abu-tahir-al-silafi
    - al-maqqari
    - abu-ali-al-baradani
    - al-basili

- names:
    - أحمد بن محمد بن إسحاق
  type: author
  ask:
    - abu-ali-al-shashi
    - ibn-al-sunni

- names:
    - أحمد بن محمد بن عثمان
  type: author
  ask:
    - ibn-al-banna-al-marrakushi
    - ahmad-al-zarqa

- names:
    - أحمد بن محمد بن علي
  type: author
  ask:
    - ibn-hajar-al-haytami
    - al-fayyumi
    - ibn-al-rifa
    - ahmad-ibn-muhammad-al-shawkani
    - al-shihab-al-hijazi
    - taqi-al-din-al-adami

- names:
    - ابن الأعرابي
  type: author
  ask:
    - ibn-al-arabi-al-lughawi
    - abu-said-ibn-al-arabi

- names:
    - عبد الرحمن بن عبد الله بن أحمد
  type: author
  ask:
    - al-suhayli
    - abd-al-rahman-al-bali

- names:
    - عبد الرحمن بن علي بن محمد
  type: author
  ask:
    - ibn-al-jawzi
    - ibn-al-dayba

- names:
    - عبد الله بن أحمد بن محمود
  type: author
  ask:
    - abu-al-barakat-al-nasafi
    - abu-al-qasim-al-kabi

- names:
    - علي بن عثمان بن محمد
  type: author
  ask:
    - siraj-al-din-al-ushi
    - ibn-al-qasih

- names:
    - علي بن محمد بن الحسين
  type: author
  ask:
    - fakhr-al-islam-al-bazdawi
    - abu-al-fath-al-busti
    - ali-al-habshi

- names:
    - علي بن محمد بن علي
  type: author
  ask:
    - al-sharif-al-jurjani
    - ali-al-hadi
    - al-kiya-al-harrasi
    - ibn-arraq

- names:
    - محمد بن أحمد بن علي
  type: author
  ask:
    - al-sharif-al-tilimsani
    - taqi-al-din-al-fasi
    - muhammad-ibn-ahmad-al-khalwati
    - al-minhaji-al-asyuti

- names:
    - محمد بن أحمد بن محمد
  type: author
  ask:
    - ibn-rushd-al-hafid
    - jalal-al-din-al-mahalli
    - ibn-juzayy
    - mayyara
    - muhammad-illish
    - ibn-abi-al-fawaris
    - ibn-ghazi-al-miknasi
    - abu-abd-allah-al-muqaddami
    - abu-sad-al-amidi
    - ibn-abi-al-saqr-al-anbari
    - ibn-al-diya-al-makki

- names:
    - محمد بن إسحاق بن محمد
  type: author
  ask:
    - ibn-al-nadim
    - ibn-manda
    - sadr-al-din-al-qunawi

- names:
    - محمد بن الحسن بن علي
  type: author
  ask:
    - al-shaykh-al-tusi
    - al-hurr-al-amili

- names:
    - محمد بن عبد الله بن أحمد
  type: author
  ask:
    - al-azraqi
    - al-tumurtashi

- names:
    - محمد بن عبد الله بن محمد
  type: author
  ask:
    - ibn-battuta
    - al-hakim-al-naysaburi
    - abu-bakr-ibn-al-arabi
    - al-zarkashi-al-hanbali
    - ibn-nasir-al-din-al-dimashqi
    - abu-bakr-al-jawzaqi
    - muhammad-kibrit

- names:
    - محمد بن علي بن محمد
  type: author
  ask:
    - muhyi-al-din-ibn-arabi
    - al-shawkani
    - ibn-abi-al-izz
    - al-haskafi
    - muhammad-ibn-ali-al-rahbi
    - ibn-al-azraq-al-gharnati
    - abu-ahmad-al-karaji-al-qassab
    - abu-sahl-al-harawi
    - ibn-al-imrani

- names:
    - محمد بن محمد بن أحمد
  type: author
  ask:
    - al-hakim-al-shahid
    - abu-ahmad-al-hakim
    - ibn-al-ukhuwwa
    - sibt-al-maridini
    - al-amir-al-kabir
    - qiwam-al-din-al-kaki

- names:
    - محمد بن محمد بن الحسين
  type: author
  ask:
    - jalal-al-din-al-rumi
    - ibn-abi-yala

- names:
    - محمد بن محمد بن محمد
  type: author
  ask:
    - abu-hamid-al-ghazali
    - ibn-al-jazari
    - ibn-sayyid-al-nas
    - ibn-al-hajj-al-abdari
    - ibn-nubata-al-misri
    - ibn-amir-hajj
    - najm-al-din-al-ghazzi
    - abu-al-qasim-al-nuwayri
    - badr-al-din-al-ghazzi
    - taqi-al-din-ibn-fahd
    - shams-al-din-al-manbiji

- names:
    - محمد بن محمد بن محمد بن أحمد
  type: author
  ask:
    - abu-hamid-al-ghazali
    - ibn-sayyid-al-nas
    - al-budayri-al-dimyati

- names:
    - محمد بن محمد بن محمود
  type: author
  ask:
    - al-maturidi
    - al-babarti

- names:
    - محمد بن يوسف بن علي
  type: author
  ask:
    - abu-hayyan-al-andalusi
    - shams-al-din-al-kirmani
    - al-salihi-al-shami

- names:
    - عبد الله بن محمد بن علي
  type: author
  ask:
    - abu-ismail-al-harawi
    - sharaf-al-din-ibn-al-tilimsani

- names:
    - عبد الرحمن بن أبي بكر بن محمد
  type: author
  default: al-suyuti
  others:
    - ibn-al-ayni
  reason: This author is much better known than the other of that name.

- names:
    - عبد الرحمن بن أحمد بن محمد
  type: author
  default: abd-al-rahman-al-jami
  others:
    - ibn-abi-shurayh
  reason: This author is much better known than the other of that name.

- names:
    - عبد الرحمن بن محمد بن عبد الرحمن
  type: author
  ask:
    - mujir-al-din-al-ulaymi
    - abd-al-rahman-al-kuzbari

- names:
    - عبد الرحمن المحمود
  type: author
  ask:
    - abd-al-rahman-ibn-salih-al-mahmud
    - abd-al-rahman-mahmud

- names:
    - إبراهيم بن محمد بن إبراهيم
  type: author
  ask:
    - ibrahim-al-halabi
    - abu-ishaq-al-isfarayini
    - burhan-al-din-al-safaqusi

- names:
    - أحمد بن محمد بن عبد الله
  type: author
  ask:
    - ibn-arabshah
    - ibn-al-zahiri

- names:
    - أحمد بن محمد بن إبراهيم
  type: author
  ask:
    - al-thalabi
    - ahmad-ibn-muhammad-al-ashari

- names:
    - أحمد بن محمد بن إسماعيل
  type: author
  ask:
    - ahmad-al-tahtawi
    - abu-bakr-ibn-al-muhandis

- names:
    - أحمد بن محمد بن الحسن
  type: author
  ask:
    - al-marzuqi
    - ibn-al-sharqi

- names:
    - أحمد بن محمد بن عمر
  type: author
  ask:
    - shihab-al-din-al-khafaji
    - abu-nasr-al-attabi
    - ibn-al-himsi

- names:
    - أحمد بن محمد بن محمد
  type: author
  ask:
    - al-shihab-al-ubbadhi
    - lisan-al-din-ibn-al-shihna

- names:
    - أحمد بن محمد بن منصور
  type: author
  ask:
    - ibn-al-munayyir
    - abu-al-husayn-al-ali

- names:
    - الحسن بن علي بن محمد
  type: author
  ask:
    - al-hasan-al-askari
    - abu-muhammad-al-jawhari

- names:
    - الحسين بن أحمد بن الحسين
  type: author
  ask:
    - al-zawzani
    - al-husayn-al-sayaghi

- names:
    - الحسين بن علي بن محمد
  type: author
  ask:
    - al-tughrai
    - abu-al-futuh-al-razi

- names:
    - الحسين بن محمد بن أحمد
  type: author
  ask:
    - al-qadi-husayn
    - abu-ali-al-ghassani-al-jayyani

- names:
    - سعيد بن هبة الله
  type: author
  ask:
    - qutb-al-din-al-rawandi
    - said-ibn-hibat-allah

- names:
    - علي بن الحسين بن علي
  type: author
  default: al-masudi
  others:
    - abu-al-hasan-al-baquli
  reason: This author is much better known than the other of that name.

- names:
    - علي بن موسى بن جعفر
  type: author
  ask:
    - ali-al-rida
    - radi-al-din-ibn-tawus

- names:
    - محمد بن عبد الله بن أبي بكر
  type: author
  ask:
    - ibn-al-abbar
    - jamal-al-din-al-raymi

- names:
    - محمد بن أحمد بن عمر
  type: author
  ask:
    - abu-abd-allah-al-salimi
    - ibn-al-zahir-al-irbili

- names:
    - محمد بن علي بن إبراهيم
  type: author
  ask:
    - ibn-abi-jumhur-al-ahsai
    - izz-al-din-ibn-shaddad

- names:
    - محمد بن علي بن الحسن
  type: author
  ask:
    - abu-abd-allah-al-alawi
    - muhammad-ibn-ali-al-qali

- names:
    - محمد بن محمد بن عبد الرحمن
  type: author
  ask:
    - al-hattab
    - ibn-imam-al-kamiliyya

- names:
    - محمد بن محمد بن يحيى
  type: author
  ask:
    - abu-al-wafa-al-buzjani
    - muhammad-zabara

- names:
    - محمد بن يحيى بن عبد الله
  type: author
  ask:
    - muhammad-ibn-yahya-al-dhuhli
    - abu-bakr-al-suli

- names:
    - محمد بن يوسف بن يعقوب
  type: author
  ask:
    - abu-umar-al-kindi
    - baha-al-din-al-janadi

- names:
    - الآداب
    - al-Adab
  type: book
  ask:
    - al-adab-al-bayhaqi
    - al-adab-al-shariyya
    - al-adab-ibn-abi-shayba

- names:
    - أحكام القرآن
    - Ahkam al-Qur'an
  type: book
  ask:
    - ahkam-al-quran-ibn-al-arabi
    - ahkam-al-quran-al-jassas
    - ahkam-al-quran-al-harrasi
    - ahkam-al-quran-al-bayhaqi
    - ahkam-al-quran-al-tahawi
    - ahkam-al-quran-ibn-al-faras
    - ahkam-al-quran-ismail-al-qadi
    - ahkam-al-quran-bakr

- names:
    - الأحكام السلطانية
    - al-Ahkam al-Sultaniyya
  type: book
  default: al-ahkam-al-sultaniyya-al-mawardi
  others:
    - al-ahkam-al-sultaniyya-abu-yala
  reason: Al-Mawardi's is the famous book of this title; Abu Ya'la's is cited with his name.

- names:
    - أخبار مكة
    - Akhbar Makka
  type: book
  ask:
    - akhbar-makka-al-azraqi
    - akhbar-makka-al-fakihi

- names:
    - أعلام النبوة
    - A'lam al-Nubuwwa
  type: book
  ask:
    - alam-al-nubuwwa-al-mawardi
    - alam-al-nubuwwa-abu-hatim

- names:
    - الألفية
    - al-Alfiyya
  type: book
  default: alfiyyat-ibn-malik
  others:
    - alfiyyat-al-iraqi
    - alfiyyat-al-suyuti
    - alfiyyat-ibn-muti
  reason: Al-Alfiyya alone is Ibn Malik's poem on grammar.

- names:
    - عمل اليوم والليلة
    - Amal al-Yawm wa al-Layla
  type: book
  ask:
    - amal-al-yawm-wa-al-layla-ibn-al-sunni
    - amal-al-yawm-wa-al-layla-al-nasai

- names:
    - الأمالي
    - al-Amali
  type: book
  ask:
    - amali-al-qali
    - amali-al-murtada
    - amali-ibn-al-shajari
    - amali-ibn-al-hajib
    - al-amali-al-khamisiyya
    - amali-abi-talib
    - amali-al-mufid
    - amali-al-saduq
    - amali-al-tusi

- names:
    - الأمثال
    - al-Amthal
  type: book
  ask:
    - al-amthal-abu-ubayd
    - majma-al-amthal
    - amthal-al-arab
    - jamharat-al-amthal
    - al-amthal-zayd-ibn-rifaa
    - al-amthal-muarrij-al-sadusi

- names:
    - الأموال
    - al-Amwal
  type: book
  default: al-amwal-abu-ubayd
  others:
    - al-amwal-ibn-zanjawayh
  reason: Abu Ubayd's is the well-known book of this title; his student's is cited with its author's name.

- names:
    - الأنساب
    - al-Ansab
  type: book
  default: al-ansab-al-samani
  others:
    - al-ansab-al-awtabi
  reason: Al-Ansab alone is al-Sam'ani's dictionary of nisbas.

- names:
    - العرش
    - al-Arsh
  type: book
  ask:
    - al-arsh-al-dhahabi
    - al-arsh-ibn-abi-shayba

- names:
    - الأشباه والنظائر
    - al-Ashbah wa al-Naza'ir
  type: book
  ask:
    - al-ashbah-wa-al-nazair-al-suyuti
    - al-ashbah-wa-al-nazair-ibn-nujaym
    - al-ashbah-wa-al-nazair-al-subki
    - al-ashbah-wa-al-nazair-ibn-al-mulaqqin

- names:
    - الآثار
    - al-Athar
  type: book
  ask:
    - al-athar-al-shaybani
    - al-athar-abu-yusuf

- names:
    - الأوسط
    - al-Awsat
  type: book
  ask:
    - al-mujam-al-awsat
    - al-awsat-ibn-al-mundhir
    - al-tarikh-al-awsat

- names:
    - البحر المحيط
    - al-Bahr al-Muhit
  type: book
  ask:
    - al-bahr-al-muhit-abu-hayyan
    - al-bahr-al-muhit-al-zarkashi

- names:
    - البحر الزخار
    - al-Bahr al-Zakhkhar
  type: book
  ask:
    - musnad-al-bazzar
    - al-bahr-al-zakhkhar-ibn-al-murtada

- names:
    - الباعث الحثيث
    - al-Ba'ith al-Hathith
  type: book
  ask:
    - al-baith-al-hathith
    - ikhtisar-ulum-al-hadith

- names:
    - البيان
    - al-Bayan
  type: book
  ask:
    - al-bayan-al-imrani
    - al-bayan-wa-al-tabyin
    - al-bayan-wa-al-tahsil
    - al-bayan-fi-tafsir-al-quran-al-khui
    - al-bayan-li-al-shahid-al-awwal

- names:
    - البخلاء
    - al-Bukhala
  type: book
  default: al-bukhala
  others:
    - al-bukhala-al-khatib
  reason: Al-Jahiz's is the famous book of this title.

- names:
    - البلدان
    - al-Buldan
  type: book
  ask:
    - al-buldan-al-yaqubi
    - al-buldan-ibn-al-faqih

- names:
    - البرهان
    - al-Burhan
  type: book
  ask:
    - al-burhan-fi-ulum-al-quran
    - al-burhan-fi-usul-al-fiqh
    - al-burhan-fi-tafsir-al-quran

- names:
    - بستان العارفين
    - Bustan al-Arifin
  type: book
  ask:
    - bustan-al-arifin-al-nawawi
    - bustan-al-arifin-al-samarqandi

- names:
    - دلائل النبوة
    - Dala'il al-Nubuwwa
  type: book
  ask:
    - dalail-al-nubuwwa-al-bayhaqi
    - dalail-al-nubuwwa-abu-nuaym
    - dalail-al-nubuwwa-al-firyabi
    - dalail-al-nubuwwa-al-asbahani
    - dalail-al-nubuwwa-munqidh-al-saqqar

- names:
    - الذخيرة
    - al-Dhakhira
  type: book
  ask:
    - al-dhakhira-al-qarafi
    - al-dhakhira-fi-mahasin-ahl-al-jazira

- names:
    - الضعفاء
    - al-Du'afa
  type: book
  ask:
    - al-duafa-al-uqayli
    - al-duafa-al-saghir
    - al-duafa-wa-al-matrukun-al-nasai
    - al-duafa-al-daraqutni
    - al-duafa-wa-al-matrukun-ibn-al-jawzi
    - al-duafa-abu-nuaym-al-isbahani

- names:
    - الضعفاء والمتروكون
    - al-Du'afa wa al-Matrukun
  type: book
  ask:
    - al-duafa-wa-al-matrukun-al-nasai
    - al-duafa-wa-al-matrukun-ibn-al-jawzi
    - al-duafa-al-daraqutni

- names:
    - درر الحكام
    - Durar al-Hukkam
  type: book
  ask:
    - durar-al-hukkam-ali-haydar
    - durar-al-hukkam-mulla-khusraw

- names:
    - فضائل الأعمال
    - Fada'il al-A'mal
  type: book
  ask:
    - fadail-al-amal-al-kandahlawi
    - fadail-al-amal-al-maqdisi

- names:
    - فضائل القرآن
    - Fada'il al-Qur'an
  type: book
  ask:
    - fadail-al-quran-abu-ubayd
    - fadail-al-quran-ibn-kathir
    - fadail-al-quran-al-nasai
    - fadail-al-quran-al-mustaghfiri
    - fadail-al-quran-ibn-al-durays
    - fadail-al-quran-jafar-al-firyabi
    - fadail-al-quran-diya-al-din-al-maqdisi
    - fadail-al-quran-muhammad-ibn-abd-al-wahhab

- names:
    - فضائل الصحابة
    - Fada'il al-Sahaba
  type: book
  ask:
    - fadail-al-sahaba-ahmad
    - fadail-al-sahaba-al-nasai
    - fadail-al-sahaba-muhammad-hasan-abd-al-ghaffar
    - fadail-al-sahaba-al-daraqutni

- names:
    - الفرج بعد الشدة
    - al-Faraj ba'd al-Shidda
  type: book
  ask:
    - al-faraj-bad-al-shidda-al-tanukhi
    - al-faraj-bad-al-shidda-ibn-abi-al-dunya

- names:
    - فتاوى نور على الدرب
    - نور على الدرب
    - Fatawa Nur ala al-Darb
  type: book
  ask:
    - fatawa-nur-ala-al-darb-ibn-baz
    - fatawa-nur-ala-al-darb-ibn-uthaymin

- names:
    - فتح الباري
    - Fath al-Bari
  type: book
  default: fath-al-bari
  others:
    - fath-al-bari-ibn-rajab
  reason: Ibn Rajab's unfinished commentary is cited with its author's name.

- names:
    - فتح القدير
    - Fath al-Qadir
  type: book
  ask:
    - fath-al-qadir-al-shawkani
    - fath-al-qadir-ibn-al-humam

- names:
    - الفتح الرباني
    - al-Fath al-Rabbani
  type: book
  ask:
    - al-fath-al-rabbani-al-jilani
    - al-fath-al-rabbani-al-saati
    - al-fath-al-rabbani-al-shawkani

- names:
    - الفقه الميسر
    - al-Fiqh al-Muyassar
  type: book
  ask:
    - al-fiqh-al-muyassar
    - al-fiqh-al-muyassar-al-tayyar

- names:
    - فقه السيرة
    - Fiqh al-Sira
  type: book
  ask:
    - fiqh-al-sira-al-buti
    - fiqh-al-sira-al-ghazali

- names:
    - الفروق
    - al-Furuq
  type: book
  ask:
    - al-furuq-al-qarafi
    - al-furuq-al-lughawiyya
    - al-furuq-asad-al-karabisi
    - al-furuq-ibn-sunayna-al-samarri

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

- names:
    - غريب القرآن
    - Gharib al-Qur'an
  type: book
  ask:
    - gharib-al-quran-ibn-qutayba
    - gharib-al-quran-al-sijistani
    - al-mufradat-fi-gharib-al-quran

- names:
    - حاشية الصاوي
    - Hashiyat al-Sawi
  type: book
  ask:
    - hashiyat-al-sawi-ala-al-jalalayn
    - bulghat-al-salik

- names:
    - الحاوي
    - al-Hawi
  type: book
  ask:
    - al-hawi-al-kabir
    - al-hawi-fi-al-tibb
    - al-hawi-lil-fatawi

- names:
    - الهداية
    - al-Hidaya
  type: book
  default: al-hidaya-al-marghinani
  others:
    - al-hidaya-al-kalwadhani
    - al-hidaya-ila-bulugh-al-nihaya
    - al-hidaya-li-al-saduq
  reason: Al-Hidaya alone is al-Marghinani's manual of Hanafi law.

- names:
    - الحجة
    - al-Hujja
  type: book
  ask:
    - al-hujja-li-al-qurra-al-saba
    - al-hujja-ala-ahl-al-madina
    - al-hujja-fi-bayan-al-mahajja
    - al-hujja-ibn-khalawayh

- names:
    - الإبانة
    - al-Ibana
  type: book
  ask:
    - al-ibana-al-ashari
    - al-ibana-al-kubra

- names:
    - العبر
    - al-Ibar
  type: book
  ask:
    - tarikh-ibn-khaldun
    - al-ibar-fi-khabar-man-ghabar

- names:
    - الإيضاح
    - al-Idah
  type: book
  ask:
    - al-idah-fi-ulum-al-balagha
    - al-idah-al-adudi
    - al-idah-fi-manasik-al-hajj
    - al-idah-fi-ilal-al-nahw
    - al-idah-al-fadl-ibn-shadhan
    - al-idah-li-al-shammakhi

- names:
    - الإحكام
    - al-Ihkam
  type: book
  ask:
    - al-ihkam-al-amidi
    - al-ihkam-ibn-hazm
    - ihkam-al-ahkam
    - al-ihkam-fi-tamyiz-al-fatawa
    - al-ahkam-abd-al-malik-ibn-habib

- names:
    - الإحكام في أصول الأحكام
    - al-Ihkam fi Usul al-Ahkam
  type: book
  ask:
    - al-ihkam-al-amidi
    - al-ihkam-ibn-hazm

- names:
    - اختلاف الفقهاء
    - Ikhtilaf al-Fuqaha
  type: book
  ask:
    - ikhtilaf-al-fuqaha-al-tabari
    - ikhtilaf-al-fuqaha-al-marwazi

- names:
    - الإكليل
    - al-Iklil
  type: book
  ask:
    - al-iklil-al-hamdani
    - al-iklil-al-suyuti

- names:
    - الإكمال
    - al-Ikmal
  type: book
  ask:
    - al-ikmal-ibn-makula
    - ikmal-al-mulim
    - ikmal-tahdhib-al-kamal

- names:
    - العلل
    - al-Ilal
  type: book
  ask:
    - ilal-al-daraqutni
    - ilal-ibn-abi-hatim
    - al-ilal-wa-marifat-al-rijal
    - al-ilal-al-kabir
    - al-ilal-ibn-al-madini

- names:
    - الإيمان
    - al-Iman
  type: book
  ask:
    - al-iman-ibn-taymiyya
    - al-iman-ibn-manda
    - al-iman-abu-ubayd
    - al-iman-ibn-abi-shayba
    - al-iman-ibn-abi-umar-al-adani

- names:
    - الإنصاف
    - al-Insaf
  type: book
  ask:
    - al-insaf-al-mardawi
    - al-insaf-fi-masail-al-khilaf
    - al-insaf-al-dihlawi
    - al-insaf-al-baqillani
    - al-insaf-ibn-abd-al-barr

- names:
    - الانتصار
    - al-Intisar
  type: book
  ask:
    - al-intisar-li-al-quran
    - al-intisar-al-khayyat

- names:
    - الإقناع
    - al-Iqna
  type: book
  ask:
    - al-iqna-al-hajjawi
    - al-iqna-al-shirbini
    - al-iqna-ibn-al-mundhir
    - al-iqna-fi-masail-al-ijma
    - al-iqna-al-mawardi
    - al-iqna-fi-al-qiraat-al-sab

- names:
    - الاقتصاد في الاعتقاد
    - al-Iqtisad fi al-I'tiqad
  type: book
  default: al-iqtisad-fi-al-itiqad-al-ghazali
  others:
    - al-iqtisad-fi-al-itiqad-al-maqdisi
  reason: Al-Ghazali's is the well-known book of this title; al-Maqdisi's is cited with his name.

- names:
    - الإرشاد
    - al-Irshad
  type: book
  ask:
    - al-irshad-al-juwayni
    - al-irshad-al-mufid
    - al-irshad-al-khalili

- names:
    - الإشراف
    - al-Ishraf
  type: book
  ask:
    - al-ishraf-ibn-al-mundhir
    - al-ishraf-abd-al-wahhab

- names:
    - الاعتبار
    - al-I'tibar
  type: book
  ask:
    - al-itibar-usama-ibn-munqidh
    - al-itibar-fi-al-nasikh-wa-al-mansukh

- names:
    - جمع الجوامع
    - Jam al-Jawami
  type: book
  ask:
    - jam-al-jawami-al-subki
    - jam-al-jawami-al-suyuti

- names:
    - الجمع بين الصحيحين
    - al-Jam bayn al-Sahihayn
  type: book
  ask:
    - al-jam-bayn-al-sahihayn-al-humaydi
    - al-jam-bayn-al-sahihayn-al-ishbili

- names:
    - الجمهرة
    - al-Jamhara
  type: book
  ask:
    - jamharat-al-lugha
    - jamharat-ansab-al-arab
    - jamharat-ashar-al-arab
    - jamharat-al-nasab
    - jamharat-al-amthal

- names:
    - الجامع الكبير
    - al-Jami al-Kabir
  type: book
  ask:
    - jam-al-jawami-al-suyuti
    - al-jami-al-kabir-al-shaybani
    - sunan-al-tirmidhi

- names:
    - الجامع الصغير
    - al-Jami al-Saghir
  type: book
  ask:
    - al-jami-al-saghir-al-suyuti
    - al-jami-al-saghir-al-shaybani

- names:
    - الجوهرة
    - al-Jawhara
  type: book
  ask:
    - jawharat-al-tawhid
    - al-jawhara-al-nayyira

- names:
    - الجمل في النحو
    - al-Jumal fi al-Nahw
  type: book
  ask:
    - al-jumal-al-zajjaji
    - al-jumal-fi-al-nahw-al-khalil

- names:
    - الكبائر
    - al-Kaba'ir
  type: book
  default: al-kabair-al-dhahabi
  others:
    - al-kabair-ibn-abd-al-wahhab
  reason: Al-Dhahabi's is the book printed and translated under this title.

- names:
    - الكافي
    - al-Kafi
  type: book
  ask:
    - al-kafi-al-kulayni
    - al-kafi-ibn-qudama
    - al-kafi-ibn-abd-al-barr
    - al-kafi-al-hakim-al-shahid

- names:
    - الكامل
    - al-Kamil
  type: book
  ask:
    - al-kamil-fi-al-tarikh
    - al-kamil-al-mubarrad
    - al-kamil-fi-duafa-al-rijal
    - al-kamil-fi-al-qiraat

- names:
    - الكنز
    - al-Kanz
  type: book
  ask:
    - kanz-al-daqaiq
    - kanz-al-ummal

- names:
    - الخراج
    - al-Kharaj
  type: book
  default: al-kharaj-abu-yusuf
  others:
    - al-kharaj-yahya-ibn-adam
    - al-kharaj-wa-sinaat-al-kitaba
  reason: Kitab al-Kharaj alone is Abu Yusuf's.

- names:
    - خزانة الأدب
    - Khizanat al-Adab
  type: book
  default: khizanat-al-adab-al-baghdadi
  others:
    - khizanat-al-adab-ibn-hijja
  reason: Khizanat al-Adab alone is al-Baghdadi's; Ibn Hijja's is cited with his name.

- names:
    - الكفاية
    - al-Kifaya
  type: book
  ask:
    - al-kifaya-fi-ilm-al-riwaya
    - kifayat-al-usul
    - kifayat-al-akhyar
    - kifayat-al-nabih

- names:
    - الكتاب
    - al-Kitab
  type: book
  ask:
    - kitab-sibawayh
    - mukhtasar-al-quduri

- names:
    - كتاب التوحيد
    - Kitab al-Tawhid
    - التوحيد
    - al-Tawhid
  type: book
  default: kitab-al-tawhid-ibn-abd-al-wahhab
  others:
    - al-tawhid-ibn-khuzayma
    - al-tawhid-al-maturidi
    - al-tawhid-ibn-manda
    - al-tawhid-al-saduq
    - al-tawhid-li-al-fawzan
    - al-tawhid-abd-al-ghani-al-maqdisi
  reason: With no author named, this is nearly always Muhammad ibn Abd al-Wahhab's primer.

- names:
    - الكليات
    - al-Kulliyyat
  type: book
  ask:
    - al-kulliyyat-al-kafawi
    - al-kulliyyat-fi-al-tibb

- names:
    - الكنى والأسماء
    - al-Kuna wa al-Asma
  type: book
  ask:
    - al-kuna-wa-al-asma-al-dulabi
    - al-kuna-wa-al-asma-muslim

- names:
    - اللباب
    - al-Lubab
  type: book
  ask:
    - al-lubab-fi-sharh-al-kitab
    - al-lubab-fi-tahdhib-al-ansab
    - al-lubab-fi-ulum-al-kitab
    - al-lubab-al-mahamili

- names:
    - اللمع
    - al-Luma
  type: book
  ask:
    - al-luma-fi-usul-al-fiqh
    - al-luma-fi-al-tasawwuf
    - al-luma-ibn-jinni
    - al-luma-al-ashari

- names:
    - معاني القرآن
    - Ma'ani al-Qur'an
  type: book
  ask:
    - maani-al-quran-al-farra
    - maani-al-quran-al-zajjaj
    - maani-al-quran-al-akhfash
    - maani-al-quran-al-nahhas

- names:
    - مباحث في علوم القرآن
    - Mabahith fi Ulum al-Qur'an
  type: book
  ask:
    - mabahith-fi-ulum-al-quran-al-qattan
    - mabahith-fi-ulum-al-quran-subhi-al-salih

- names:
    - المبسوط
    - al-Mabsut
  type: book
  default: al-mabsut-al-sarakhsi
  others:
    - al-asl
    - al-mabsut-al-tusi
    - al-mabsut-fi-al-qiraat
  reason: Al-Mabsut alone is al-Sarakhsi's; al-Shaybani's is usually called al-Asl.

- names:
    - المدخل
    - al-Madkhal
  type: book
  ask:
    - al-madkhal-ibn-al-hajj
    - al-madkhal-ila-al-sunan
    - al-madkhal-ibn-badran
    - al-madkhal-ila-al-iklil
    - al-madkhal-al-fiqhi-al-amm

- names:
    - المغازي
    - al-Maghazi
  type: book
  default: maghazi-al-waqidi
  others:
    - maghazi-musa-ibn-uqba
    - sirat-ibn-ishaq
  reason: Al-Waqidi's is the book printed and cited under this title alone.

- names:
    - المحصول
    - al-Mahsul
  type: book
  default: al-mahsul-al-razi
  others:
    - al-mahsul-ibn-al-arabi
  reason: Al-Mahsul alone is Fakhr al-Din al-Razi's.

- names:
    - المجموع
    - al-Majmu
  type: book
  default: al-majmu-sharh-al-muhadhdhab
  others:
    - majmu-al-fatawa
  reason: Al-Majmu alone is al-Nawawi's; Ibn Taymiyya's collection is cited as Majmu al-Fatawa.

- names:
    - مكارم الأخلاق
    - Makarim al-Akhlaq
  type: book
  ask:
    - makarim-al-akhlaq-ibn-abi-al-dunya
    - makarim-al-akhlaq-al-kharaiti
    - makarim-al-akhlaq-al-tabarani
    - makarim-al-akhlaq-al-tabrisi
    - makarim-al-akhlaq-li-ibn-uthaymin

- names:
    - المنار
    - al-Manar
  type: book
  ask:
    - tafsir-al-manar
    - majallat-al-manar
    - manar-al-anwar
    - al-manar-al-munif

- names:
    - المقامات
    - al-Maqamat
  type: book
  ask:
    - maqamat-al-hariri
    - maqamat-al-hamadhani

- names:
    - المراسيل
    - al-Marasil
  type: book
  ask:
    - al-marasil-abu-dawud
    - al-marasil-ibn-abi-hatim

- names:
    - معرفة الصحابة
    - Ma'rifat al-Sahaba
  type: book
  ask:
    - marifat-al-sahaba-abu-nuaym
    - marifat-al-sahaba-ibn-manda

- names:
    - مسائل الإمام أحمد
    - Masa'il al-Imam Ahmad
  type: book
  ask:
    - masail-ahmad-riwayat-abi-dawud
    - masail-ahmad-riwayat-abd-allah
    - masail-ahmad-riwayat-salih
    - masail-al-kawsaj

- names:
    - المسالك والممالك
    - al-Masalik wa al-Mamalik
    - The Book of Roads and Kingdoms
  type: book
  ask:
    - al-masalik-wa-al-mamalik-ibn-khurradadhbih
    - al-masalik-wa-al-mamalik-al-bakri
    - al-masalik-wa-al-mamalik-al-istakhri
    - al-masalik-wa-al-mamalik-al-hasan-ibn-ahmad-al-muhallabi

- names:
    - مشارق الأنوار
    - Mashariq al-Anwar
  type: book
  ask:
    - mashariq-al-anwar-qadi-iyad
    - mashariq-al-anwar-al-saghani

- names:
    - المطالب العالية
    - al-Matalib al-Aliya
  type: book
  ask:
    - al-matalib-al-aliya-ibn-hajar
    - al-matalib-al-aliya-al-razi

- names:
    - المواقف
    - al-Mawaqif
  type: book
  ask:
    - al-mawaqif-al-iji
    - al-mawaqif-wa-al-mukhatabat
    - al-mawaqif-al-jazairi

- names:
    - المنهاج
    - al-Minhaj
  type: book
  ask:
    - minhaj-al-talibin
    - sharh-al-nawawi-ala-muslim
    - minhaj-al-wusul
    - minhaj-al-sunna
    - al-minhaj-fi-shuab-al-iman

- names:
    - الميزان
    - al-Mizan
  type: book
  ask:
    - mizan-al-itidal
    - al-mizan-fi-tafsir-al-quran
    - al-mizan-al-kubra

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
    - الناسخ والمنسوخ
    - al-Nasikh wa al-Mansukh
  type: book
  ask:
    - al-nasikh-wa-al-mansukh-al-nahhas
    - al-nasikh-wa-al-mansukh-abu-ubayd
    - al-nasikh-wa-al-mansukh-qatada
    - al-nasikh-wa-al-mansukh-hibat-allah-ibn-salama
    - al-nasikh-wa-al-mansukh-ibn-hazm
    - al-nasikh-wa-al-mansukh-al-zuhri

- names:
    - النهاية
    - al-Nihaya
  type: book
  ask:
    - al-nihaya-fi-gharib-al-hadith
    - nihayat-al-muhtaj
    - nihayat-al-matlab
    - al-nihaya-fi-al-fitan
    - al-nihaya-al-tusi
    - al-nihaya-fi-sharh-al-hidaya

- names:
    - النكت على ابن الصلاح
    - النكت على مقدمة ابن الصلاح
    - al-Nukat ala Ibn al-Salah
  type: book
  ask:
    - al-nukat-ala-ibn-al-salah-ibn-hajar
    - al-nukat-ala-ibn-al-salah-al-zarkashi
    - al-taqyid-wa-al-idah

- names:
    - قصص الأنبياء
    - Qisas al-Anbiya
  type: book
  default: qisas-al-anbiya-ibn-kathir
  others:
    - arais-al-majalis
  reason: Ibn Kathir's is the book printed and translated under this title; al-Tha'labi's is usually cited as Ara'is al-Majalis.

- names:
    - الرد على الجهمية
    - al-Radd ala al-Jahmiyya
  type: book
  ask:
    - al-radd-ala-al-jahmiyya-al-darimi
    - al-radd-ala-al-jahmiyya-wa-al-zanadiqa
    - al-radd-ala-al-jahmiyya-ibn-manda

- names:
    - الرحيق المختوم
    - al-Rahiq al-Makhtum
  type: book
  default: al-rahiq-al-makhtum
  others:
    - al-rahiq-al-makhtum-ibn-abidin
  reason: Al-Mubarakfuri's life of the Prophet is the famous book of this title.

- names:
    - الروضة
    - al-Rawda
  type: book
  ask:
    - rawdat-al-talibin
    - rawdat-al-nazir
    - al-rawda-al-bahiyya
    - al-rawda-al-nadiyya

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
    - شرح العقيدة الطحاوية
    - شرح الطحاوية
    - Sharh al-Aqida al-Tahawiyya
    - Sharh al-Tahawiyya
  type: book
  default: sharh-al-tahawiyya-ibn-abi-al-izz
  others:
    - sharh-al-tahawiyya-al-maydani
    - sharh-al-tahawiyya-al-barrak
    - ithaf-al-sail
    - sharh-al-tahawiyya-al-rajihi
    - sharh-al-tahawiyya-al-hawali
    - sharh-al-tahawiyya-ibn-jibrin
    - sharh-al-tahawiyya-khalid-al-muslih
    - sharh-al-aqida-al-tahawiyya-yusuf-al-ghufays
    - sharh-al-aqida-al-tahawiyya-abd-al-rahim-al-sulami
    - sharh-al-aqida-al-tahawiyya-li-nasir-al-aql
  reason: Ibn Abi al-Izz's commentary is the one printed and cited under this title; later ones carry their authors' names.

- names:
    - شرح العقيدة الواسطية
    - Sharh al-Aqida al-Wasitiyya
  type: book
  ask:
    - sharh-al-wasitiyya-ibn-uthaymin
    - sharh-al-wasitiyya-harras
    - sharh-al-aqida-al-wasitiyya-abd-al-rahim-al-sulami
    - sharh-al-aqida-al-wasitiyya-li-al-ghunayman
    - sharh-al-aqida-al-wasitiyya-li-al-khudayr
    - sharh-al-aqida-al-wasitiyya-li-khalid-al-muslih
    - sharh-al-aqida-al-wasitiyya-li-ibn-wahf

- names:
    - شرح الأربعين النووية
    - Sharh al-Arba'in al-Nawawiyya
  type: book
  ask:
    - sharh-al-arbain-ibn-daqiq-al-id
    - sharh-al-arbain-ibn-uthaymin
    - sharh-al-arbain-al-abbad
    - sharh-al-arbain-atiyya-salim
    - sharh-al-arbain-al-khudayr
    - sharh-al-arbain-al-munawi

- names:
    - الشرح الكبير
    - al-Sharh al-Kabir
  type: book
  ask:
    - al-sharh-al-kabir-ala-al-muqni
    - al-sharh-al-kabir-al-dardir
    - fath-al-aziz

- names:
    - شرح السنة
    - Sharh al-Sunna
  type: book
  ask:
    - sharh-al-sunna-al-baghawi
    - sharh-al-sunna-al-barbahari
    - sharh-al-sunna-al-muzani

- names:
    - شرح ديوان الحماسة
    - Sharh Diwan al-Hamasa
  type: book
  ask:
    - sharh-diwan-al-hamasa-al-marzuqi
    - sharh-diwan-al-hamasa-al-tibrizi

- names:
    - الشفاء
    - كتاب الشفاء
    - الشفا
    - al-Shifa
    - Kitab al-Shifa
  type: book
  ask:
    - al-shifa-qadi-iyad
    - al-shifa-ibn-sina

- names:
    - السيرة النبوية
    - al-Sira al-Nabawiyya
  type: book
  ask:
    - sirat-ibn-hisham
    - al-sira-al-nabawiyya-ibn-kathir
    - sirat-ibn-ishaq
    - al-sira-al-nabawiyya-al-nadwi
    - al-sira-al-nabawiyya-al-sallabi
    - al-sira-al-nabawiyya-raghib-al-sirjani

- names:
    - السياسة
    - al-Siyasa
  type: book
  ask:
    - al-siyasa-al-shariyya-ibn-taymiyya
    - al-siyasa-al-farabi
    - siyasatnama
    - al-siyasa-ibn-sina
    - al-siyasa-al-wazir-al-maghribi

- names:
    - السنن الكبرى
    - al-Sunan al-Kubra
  type: book
  ask:
    - al-sunan-al-kubra-al-bayhaqi
    - al-sunan-al-kubra-al-nasai

- names:
    - السنن الصغرى
    - al-Sunan al-Sughra
  type: book
  ask:
    - sunan-al-nasai
    - al-sunan-al-saghir-al-bayhaqi

- names:
    - السنة
    - al-Sunna
  type: book
  ask:
    - al-sunna-abd-allah-ibn-ahmad
    - al-sunna-ibn-abi-asim
    - al-sunna-al-khallal
    - al-sunna-al-marwazi

- names:
    - صورة الأرض
    - Surat al-Ard
  type: book
  ask:
    - surat-al-ard-ibn-hawqal
    - surat-al-ard-al-khwarizmi

- names:
    - طبقات الحفاظ
    - Tabaqat al-Huffaz
  type: book
  ask:
    - tabaqat-al-huffaz-al-suyuti
    - tadhkirat-al-huffaz

- names:
    - الطبقات الكبرى
    - al-Tabaqat al-Kubra
  type: book
  default: tabaqat-ibn-sad
  others:
    - al-tabaqat-al-kubra-al-sharani
  reason: With no author named, this title is Ibn Sa'd's.

- names:
    - طبقات المفسرين
    - Tabaqat al-Mufassirin
  type: book
  ask:
    - tabaqat-al-mufassirin-al-dawudi
    - tabaqat-al-mufassirin-al-suyuti
    - tabaqat-al-mufassirin-ahmad-ibn-muhammad-al-adnahwi

- names:
    - طبقات الشافعية
    - Tabaqat al-Shafi'iyya
  type: book
  ask:
    - tabaqat-al-shafiiyya-al-kubra
    - tabaqat-al-shafiiyya-ibn-qadi-shuhba
    - tabaqat-al-shafiiyyin-ibn-kathir

- names:
    - طبقات الشعراء
    - Tabaqat al-Shu'ara
  type: book
  ask:
    - tabaqat-fuhul-al-shuara
    - tabaqat-al-shuara-ibn-al-mutazz

- names:
    - التبصرة
    - al-Tabsira
  type: book
  ask:
    - al-tabsira-al-lakhmi
    - al-tabsira-ibn-al-jawzi
    - al-tabsira-fi-usul-al-fiqh
    - tabsirat-al-adilla

- names:
    - التذكرة
    - al-Tadhkira
  type: book
  ask:
    - al-tadhkira-al-qurtubi
    - tadhkirat-al-huffaz
    - tadhkirat-dawud
    - al-tadhkira-al-hamduniyya
    - al-tadhkira-fi-ilm-al-haya
    - al-tadhkira-abu-abd-allah-al-humaydi

- names:
    - تذكرة الحفاظ
    - Tadhkirat al-Huffaz
  type: book
  default: tadhkirat-al-huffaz
  others:
    - tadhkirat-al-huffaz-ibn-al-qaysarani
  reason: Al-Dhahabi's is the well-known book of this title.

- names:
    - تفسير القرآن العظيم
    - Tafsir al-Qur'an al-Azim
  type: book
  default: tafsir-ibn-kathir
  others:
    - tafsir-ibn-abi-hatim
    - tafsir-al-quran-al-azim-alam-al-din-al-sakhawi
  reason: With no author named, this title is Ibn Kathir's commentary.

- names:
    - التفسير الوسيط
    - al-Tafsir al-Wasit
  type: book
  ask:
    - al-tafsir-al-wasit-tantawi
    - al-wasit-al-wahidi
    - al-tafsir-al-wasit-al-zuhayli

- names:
    - التهذيب
    - al-Tahdhib
  type: book
  ask:
    - tahdhib-al-tahdhib
    - tahdhib-al-kamal
    - tahdhib-al-lugha
    - tahdhib-al-ahkam
    - al-tahdhib-al-baghawi
    - tahdhib-al-mudawwana

- names:
    - التحرير
    - كتاب التحرير
    - al-Tahrir
  type: book
  ask:
    - al-tahrir-ibn-al-humam
    - al-tahrir-wa-al-tanwir
    - tahrir-al-manqul
    - al-tahrir-al-haruni

- names:
    - التجريد
    - al-Tajrid
  type: book
  ask:
    - tajrid-al-itiqad
    - al-tajrid-al-sarih
    - al-tajrid-al-quduri

- names:
    - التكملة
    - al-Takmila
  type: book
  ask:
    - al-takmila-li-kitab-al-sila
    - al-takmila-li-wafayat-al-naqala
    - al-takmila-wa-al-dhayl-wa-al-sila
    - al-takmila-al-farisi

- names:
    - تكملة المجموع
    - Takmilat al-Majmu
  type: book
  ask:
    - takmilat-al-majmu-al-subki
    - takmilat-al-majmu-al-mutii

- names:
    - التمهيد
    - al-Tamhid
  type: book
  default: al-tamhid-ibn-abd-al-barr
  others:
    - tamhid-al-awail
    - al-tamhid-fi-usul-al-fiqh
    - al-tamhid-al-isnawi
    - al-tamhid-fi-ilm-al-tajwid
    - al-tamhid-li-sharh-kitab-al-tawhid
  reason: Al-Tamhid alone is Ibn Abd al-Barr's commentary on the Muwatta.

- names:
    - التقريب
    - al-Taqrib
  type: book
  ask:
    - taqrib-al-tahdhib
    - matn-abi-shuja
    - al-taqrib-wa-al-taysir
    - al-taqrib-wa-al-irshad

- names:
    - الترغيب والترهيب
    - al-Targhib wa al-Tarhib
  type: book
  default: al-targhib-wa-al-tarhib
  others:
    - al-targhib-wa-al-tarhib-al-asbahani
  reason: With no author named, this title is al-Mundhiri's.

- names:
    - التاريخ الكبير
    - al-Tarikh al-Kabir
  type: book
  default: al-tarikh-al-kabir-al-bukhari
  others:
    - tarikh-ibn-abi-khaythama
  reason: Al-Tarikh al-Kabir alone is al-Bukhari's.

- names:
    - تاريخ المسعودي
    - Tarikh al-Mas'udi
  type: book
  ask:
    - muruj-al-dhahab
    - tarikh-al-bayhaqi

- names:
    - التسهيل
    - al-Tashil
  type: book
  ask:
    - tashil-al-fawaid
    - al-tashil-li-ulum-al-tanzil

- names:
    - التصريف
    - al-Tasrif
  type: book
  ask:
    - al-tasrif-al-zahrawi
    - tasrif-al-izzi
    - al-tasrif-al-mazini

- names:
    - الثقات
    - al-Thiqat
  type: book
  default: al-thiqat-ibn-hibban
  others:
    - al-thiqat-al-ijli
    - tarikh-asma-al-thiqat
  reason: Al-Thiqat alone is Ibn Hibban's.

- names:
    - الطب النبوي
    - al-Tibb al-Nabawi
  type: book
  default: al-tibb-al-nabawi-ibn-al-qayyim
  others:
    - al-tibb-al-nabawi-abu-nuaym
    - al-amrad-wa-al-kaffarat
  reason: Ibn al-Qayyim's is the book printed and translated under this title.

- names:
    - التبيان
    - al-Tibyan
  type: book
  ask:
    - al-tibyan-fi-adab-hamalat-al-quran
    - al-tibyan-fi-irab-al-quran
    - al-tibyan-al-tusi
    - al-tibyan-fi-ayman-al-quran

- names:
    - التحفة
    - al-Tuhfa
  type: book
  ask:
    - tuhfat-al-muhtaj
    - tuhfat-al-atfal
    - tuhfat-al-ashraf
    - tuhfat-al-ahwadhi
    - tuhfat-al-fuqaha

- names:
    - العدة
    - al-Udda
  type: book
  ask:
    - al-udda-sharh-al-umda
    - al-udda-fi-usul-al-fiqh

- names:
    - العمدة
    - al-Umda
  type: book
  ask:
    - umdat-al-ahkam
    - umdat-al-fiqh
    - al-umda-ibn-rashiq
    - umdat-al-salik
    - umdat-al-qari

- names:
    - أصول السنة
    - Usul al-Sunna
  type: book
  default: usul-al-sunna-ahmad
  others:
    - usul-al-sunna-ibn-abi-zamanin
  reason: The creed ascribed to Ahmad ibn Hanbal is the one taught under this title.

- names:
    - الوافي
    - al-Wafi
  type: book
  ask:
    - al-wafi-bi-al-wafayat
    - al-wafi-al-kashani
    - al-wafi-fi-sharh-al-shatibiyya

- names:
    - الوجيز
    - al-Wajiz
  type: book
  ask:
    - al-wajiz-al-ghazali
    - al-wajiz-al-wahidi
    - al-wajiz-fi-usul-al-fiqh-zaydan

- names:
    - الوجيز في أصول الفقه
    - al-Wajiz fi Usul al-Fiqh
  type: book
  ask:
    - al-wajiz-fi-usul-al-fiqh-zaydan
    - al-wajiz-fi-usul-al-fiqh-al-zuhayli

- names:
    - الوسيط
    - al-Wasit
  type: book
  ask:
    - al-wasit-fi-al-madhhab
    - al-mujam-al-wasit
    - al-wasit-al-wahidi
    - al-tafsir-al-wasit-tantawi

- names:
    - الزاهر
    - al-Zahir
  type: book
  ask:
    - al-zahir-ibn-al-anbari
    - al-zahir-al-azhari

- names:
    - الزهد
    - al-Zuhd
  type: book
  ask:
    - al-zuhd-ahmad
    - al-zuhd-ibn-al-mubarak
    - al-zuhd-waki
    - al-zuhd-hannad
    - al-zuhd-abu-dawud
    - al-zuhd-al-kabir
    - al-zuhd-asad-ibn-musa
    - al-zuhd-abu-hatim
    - al-zuhd-ibn-abi-al-dunya
    - al-zuhd-ibn-abi-asim
    - al-zuhd-al-muafa-ibn-imran-al-mawsili

- names:
    - The Life of Muhammad
  type: book
  ask:
    - sirat-ibn-hisham
    - hayat-muhammad
    - sirat-ibn-ishaq

- names:
    - أصول الدين
    - Usul al-Din
  type: book
  default: usul-al-din-al-baghdadi
  others:
    - usul-al-din-jamal-al-din-al-ghaznawi
    - usul-al-din-li-al-bazdawi
  reason: This book is much better known than the others of that title.

- names:
    - Ma'na La Ilaha illa Allah
  type: book
  ask:
    - mana-la-ilaha-illa-allah-badr-al-din-al-zarkashi
    - mana-la-ilaha-illa-allah-muhammad-ibn-abd-al-wahhab

- names:
    - Ru'yat Allah
  type: book
  ask:
    - ruyat-allah-al-daraqutni
    - ruyat-allah-abd-al-rahman-ibn-umar-ibn-al-nahhas

- names:
    - Tafsir Asma Allah al-Husna
  type: book
  ask:
    - tafsir-asma-allah-al-zajjaj
    - tafsir-asma-allah-al-husna-abd-al-rahman-al-sadi

- names:
    - الاتباع
    - al-Itba
  type: book
  ask:
    - al-ittiba-ibn-abi-al-izz
    - al-itba-abu-al-tayyib-al-lughawi
    - al-itba-abu-ali-al-qali
    - al-itba-al-suyuti

- names:
    - أحكام العيدين
    - Ahkam al-Idayn
  type: book
  ask:
    - ahkam-al-idayn-jafar-al-firyabi
    - ahkam-al-idayn-ali-ibn-hasan-al-halabi

- names:
    - الاختلاط بين الرجال والنساء
    - al-Ikhtilat bayna al-Rijal wa-l-Nisa
  type: book
  ask:
    - al-ikhtilat-bayna-al-rijal-wa-al-nisa-shahata-saqr
    - al-ikhtilat-bayna-al-rijal-wa-al-nisa-said-ibn-wahf-al-qahtani

- names:
    - اختيارات شيخ الإسلام ابن تيمية
    - Ikhtiyarat Shaykh al-Islam Ibn Taymiyya
  type: book
  ask:
    - ikhtiyarat-shaykh-al-islam-ibn-taymiyya-shams-al-din-ibn-abd-al-hadi
    - ikhtiyarat-shaykh-al-islam-ibn-taymiyya-burhan-al-din-ibn-al-qayyim

- names:
    - أدب القاضي
    - Adab al-Qadi
  type: book
  ask:
    - adab-al-qadi-al-khassaf
    - adab-al-qadi-ibn-al-qass

- names:
    - الأربعون
    - al-Arba'un
  type: book
  ask:
    - al-arbaun-al-sadr-al-bakri
    - al-arbaun-muhammad-ibn-yahya-al-naysaburi
    - al-arbaun-al-muayyad-ibn-muhammad-al-tusi
    - al-arbaun-abu-bakr-ibn-al-muqri
    - al-arbaun-al-hasan-ibn-sufyan-al-nasawi
    - al-arbaun-abu-al-barakat-al-naysaburi
    - al-arbaun-muhammad-ibn-aslam-al-tusi

- names:
    - الأربعون البلدانية
    - al-Arba'un al-Buldaniyya
  type: book
  ask:
    - al-arbaun-al-buldaniyya-ibn-asakir
    - al-arbaun-al-buldaniyya-abu-tahir-al-silafi
    - al-arbaun-al-buldaniyya-musafir-hajji

- names:
    - الأسامي والكنى
    - al-Asami wa al-Kuna
  type: book
  ask:
    - al-asami-wa-al-kuna-al-hakim
    - al-asami-wa-al-kuna-ahmad-ibn-hanbal

- names:
    - أشراط الساعة
    - Ashrat al-Sa'a
  type: book
  ask:
    - ashrat-al-saa-yusuf-al-wabil
    - ashrat-al-saa-abd-allah-ibn-sulayman-al-ghufayli

- names:
    - الأشربة
    - al-Ashriba
  type: book
  ask:
    - al-ashriba-ibn-qutayba
    - al-ashriba-ahmad-ibn-hanbal

- names:
    - أصول الإيمان
    - Usul al-Iman
  type: book
  ask:
    - usul-al-iman-ibn-abd-al-wahhab
    - usul-al-iman-ibn-baz

- names:
    - أصول الدعوة
    - Usul al-Da'wa
  type: book
  ask:
    - usul-al-dawa
    - usul-al-dawa-jamiat-al-madina-al-alamiyya

- names:
    - الأصول في النحو
    - al-Usul fi al-Nahw
  type: book
  default: al-usul-fi-al-nahw
  others:
    - usul-al-nahw-jamiat-al-madina-al-alamiyya
  reason: This book is much better known than the other of that title.

- names:
    - الاعتقاد
    - al-I'tiqad
  type: book
  default: al-itiqad-al-bayhaqi
  others:
    - al-itiqad-ibn-abi-yala
  reason: This book is much better known than the other of that title.

- names:
    - اعتماد دعوة الشيخ محمد بن عبد الوهاب على الكتاب والسنة
  type: book
  ask:
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-salih-ibn-abd-al-rahman-al-atram
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-manna-al-qattan
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab

- names:
    - إعراب القرآن
    - I'rab al-Quran
  type: book
  ask:
    - irab-al-quran-al-nahhas
    - irab-al-quran-al-mansub-li-al-zajjaj
    - irab-al-quran-qiwam-al-sunna-al-asbahani

- names:
    - الأفعال
    - al-Af'al
  type: book
  ask:
    - al-afal-abu-uthman-al-saraqusti
    - al-afal-ibn-al-qatta-al-siqilli

- names:
    - الألفاظ
    - al-Alfaz
  type: book
  ask:
    - al-alfaz-ibn-al-sikkit
    - al-alfaz-ibn-al-marzuban-al-bahith

- names:
    - أمثال الحديث
    - Amthal al-Hadith
  type: book
  ask:
    - amthal-al-hadith-abu-al-shaykh-al-isbahani
    - amthal-al-hadith-al-ramahurmuzi

- names:
    - الأمر بالمعروف والنهي عن المنكر
    - al-Amr bi-l-Ma'ruf wa-l-Nahy an al-Munkar
  type: book
  ask:
    - al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-abu-bakr-al-khallal
    - al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-ibn-taymiyya
    - al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-ibn-abi-al-dunya
    - al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-al-qadi-abu-yala
    - al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-abd-al-ghani-al-maqdisi

- names:
    - الأوائل
    - al-Awa'il
  type: book
  ask:
    - al-awail-al-askari
    - al-awail-abu-aruba-al-harrani
    - al-awail-ibn-abi-asim
    - al-awail-al-tabarani

- names:
    - البدور الزاهرة في القراءات العشر المتواترة
  type: book
  default: al-budur-al-zahira-al-qadi
  others:
    - al-budur-al-zahira-abu-hafs-al-nashshar
  reason: This book is much better known than the other of that title.

- names:
    - البر والصلة
    - al-Birr wa-l-Sila
  type: book
  ask:
    - al-birr-wa-al-sila-ibn-al-jawzi
    - al-birr-wa-al-sila-al-husayn-ibn-al-hasan-al-marwazi

- names:
    - بر الوالدين
    - Birr al-Walidayn
  type: book
  ask:
    - birr-al-walidayn-al-bukhari
    - birr-al-walidayn-ibn-al-jawzi
    - birr-al-walidayn-azhari-ahmad-mahmud
    - birr-al-walidayn-li-ibn-wahf

- names:
    - البرهان في علوم القرآن
    - al-Burhan fi Ulum al-Qur'an
  type: book
  default: al-burhan-fi-ulum-al-quran
  others:
    - al-burhan-fi-ulum-al-quran-abu-al-hasan-al-hawfi
  reason: This book is much better known than the other of that title.

- names:
    - بلغة الطالب الحثيث في صحيح عوالي الحديث
  type: book
  ask:
    - bulghat-al-talib-al-hathith-diya-al-din-al-maqdisi
    - bulghat-al-talib-al-hathith-ibn-qudama

- names:
    - التعليقات السنية على العقيدة الواسطية
  type: book
  ask:
    - al-taliqat-al-saniyya-ala-al-aqida-al-wasitiyya-muhammad-ibn-khalifa-al-tamimi
    - al-taliqat-al-saniyya-faysal-al-mubarak

- names:
    - تفسير أسماء الله الحسنى
  type: book
  ask:
    - tafsir-asma-allah-al-zajjaj
    - tafsir-asma-allah-al-husna-abd-al-rahman-al-sadi

- names:
    - تفسير سورة الفاتحة
    - Tafsir Surat al-Fatiha
  type: book
  ask:
    - tafsir-surat-al-fatiha-al-muallimi
    - tafsir-surat-al-fatiha-ibn-rajab

- names:
    - تنقيح التحقيق
    - Tanqih al-Tahqiq
  type: book
  ask:
    - tanqih-al-tahqiq-ibn-abd-al-hadi
    - tanqih-al-tahqiq-al-dhahabi

- names:
    - التوبة
    - al-Tawba
  type: book
  ask:
    - al-tawba-ibn-abi-al-dunya
    - al-tawba-ibn-asakir

- names:
    - توجيهات إسلامية
    - Tawjihat Islamiyya
  type: book
  ask:
    - tawjihat-islamiyya-muhammad-jamil-zinu
    - tawjihat-islamiyya-abd-allah-ibn-humayd

- names:
    - التيسير في التفسير
    - al-Taysir fi al-Tafsir
  type: book
  ask:
    - al-taysir-fi-al-tafsir
    - taysir-al-tafsir
    - taysir-al-tafsir-ibrahim-al-qattan

- names:
    - جامع البيان في تفسير القرآن
  type: book
  default: tafsir-al-tabari
  others:
    - tafsir-al-iji
  reason: This book is much better known than the other of that title.

- names:
    - الجامع لأحكام الصلاة
    - al-Jami li-Ahkam al-Salat
  type: book
  ask:
    - al-jami-li-ahkam-al-salat-mahmud-abd-al-latif-uwayda
    - al-jami-li-ahkam-al-salat-adil-ibn-sad

- names:
    - الجامع المسند الصحيح
  type: book
  default: sahih-al-bukhari
  others:
    - al-jami-al-musnad-al-sahih-al-harith-ibn-ali-al-hasani
  reason: This book is much better known than the other of that title.

- names:
    - الجرح والتعديل
    - al-Jarh wa al-Ta'dil
  type: book
  default: al-jarh-wa-al-tadil
  others:
    - al-jarh-wa-al-tadil-jamal-al-din-al-qasimi
  reason: This book is much better known than the other of that title.

- names:
    - جزء أبي عروبة الحراني
  type: book
  ask:
    - juz-abi-aruba-bi-riwayat-al-antaki
    - ahadith-abi-aruba-al-harrani

- names:
    - جمع القرآن الكريم في عهد الخلفاء الراشدين
    - Jam al-Qur'an al-Karim fi Ahd al-Khulafa al-Rashidin
  type: book
  ask:
    - jam-al-quran-al-karim-fi-ahd-al-khulafa-al-rashidin-fahd-al-rumi
    - jam-al-quran-al-karim-fi-ahd-al-khulafa-al-rashidin-abd-al-qayyum-abd-al-ghafur-al-sindi

- names:
    - الجهاد
    - al-Jihad
  type: book
  ask:
    - al-jihad-ibn-al-mubarak
    - al-jihad-ibn-abi-asim

- names:
    - حجية خبر الآحاد في العقائد والأحكام
    - Hujjiyyat Khabar al-Ahad fi al-Aqa'id wa-l-Ahkam
  type: book
  ask:
    - hujjiyyat-khabar-al-ahad-fi-al-aqaid-wa-al-ahkam-muhammad-ibn-jamil-mubarak
    - hujjiyyat-khabar-al-ahad-fi-al-aqaid-wa-al-ahkam-farhana-bint-ali-shuwayta
    - hujjiyyat-khabar-al-ahad-fi-al-aqaid-wa-al-ahkam-amir-ibn-hasan-sabri

- names:
    - حديث سفيان بن عيينة
    - Hadith Sufyan ibn Uyayna
  type: book
  ask:
    - hadith-sufyan-ibn-uyayna
    - hadith-sufyan-ibn-uyayna-abu-al-hasan-al-khilai

- names:
    - الحسبة
    - al-Hisba
  type: book
  default: al-hisba-ibn-taymiyya
  others:
    - al-hisba-jamiat-al-madina-al-alamiyya
    - al-hisba-anonymous
    - al-hisba-ibn-al-mibrad
  reason: This book is much better known than the others of that title.

- names:
    - الحسبة في الإسلام
    - al-Hisba fi al-Islam
  type: book
  default: al-hisba-ibn-taymiyya
  others:
    - al-hisba-fi-al-islam-ahmad-mustafa-al-maraghi
  reason: This book is much better known than the other of that title.

- names:
    - حقوق الإنسان في الإسلام
    - Huquq al-Insan fi al-Islam
  type: book
  ask:
    - huquq-al-insan-fi-al-islam-abd-al-fattah-ibn-sulayman-ashmawi
    - huquq-al-insan-fi-al-islam-abd-allah-ibn-abd-al-muhsin-al-turki
    - huquq-al-insan-fi-al-islam-tahir-ahmad-mawlana-jamal-al-layl

- names:
    - حكم تارك الصلاة
    - Hukm Tarik al-Salat
  type: book
  ask:
    - hukm-tarik-al-salat-al-albani
    - hukm-tarik-al-salat-ibn-uthaymin

- names:
    - الخشوع في الصلاة
  type: book
  ask:
    - al-dhull-wa-al-inkisar
    - al-khushu-fi-al-salat-muhammad-ibn-lutfi-al-sabbagh

- names:
    - الدار الآخرة
    - al-Dar al-Akhira
  type: book
  ask:
    - al-dar-al-akhira-umar-abd-al-kafi
    - al-dar-al-akhira-muhammad-hassan

- names:
    - دراسات في علوم القرآن
    - Dirasat fi Ulum al-Qur'an
  type: book
  ask:
    - dirasat-fi-ulum-al-quran-fahd-al-rumi
    - dirasat-fi-ulum-al-quran-muhammad-bakr-ismail

- names:
    - الدعاء
    - al-Du'a
  type: book
  ask:
    - al-dua-muhammad-ibn-fudayl-al-dabbi
    - al-dua-al-husayn-al-mahamili

- names:
    - الديارات
    - al-Diyarat
  type: book
  ask:
    - al-diyarat-al-shabushti
    - al-diyarat-abu-al-faraj-al-isfahani

- names:
    - الديباج
    - al-Dibaj
  type: book
  ask:
    - al-dibaj-ishaq-ibn-ibrahim-al-khuttali
    - al-dibaj-abu-ubayda-mamar-ibn-al-muthanna

- names:
    - ذم الملاهي
    - Dhamm al-Malahi
  type: book
  ask:
    - dhamm-al-malahi
    - dhamm-al-malahi-ibn-asakir

- names:
    - رحمة للعالمين
    - Rahma li-l-Alamin
  type: book
  ask:
    - rahma-li-al-alamin-muhammad-sulayman-al-mansurfuri
    - rahma-li-al-alamin-said-ibn-wahf-al-qahtani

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
    - رسائل فلسفية
    - Rasa'il Falsafiyya
  type: book
  ask:
    - rasail-falsafiyya-al-razi
    - rasail-falsafiyya-ibn-bajja

- names:
    - رفع اليدين في الصلاة
  type: book
  default: raf-al-yadayn-al-bukhari
  others:
    - raf-al-yadayn-fi-al-salat-ibn-qayyim-al-jawziyya
  reason: This book is much better known than the other of that title.

- names:
    - الرقة والبكاء
    - al-Riqqa wa-l-Buka
  type: book
  ask:
    - al-riqqa-wa-al-buka-ibn-abi-al-dunya
    - al-riqqa-wa-al-buka-ibn-qudama

- names:
    - رؤية الله
  type: book
  ask:
    - ruyat-allah-al-daraqutni
    - ruyat-allah-abd-al-rahman-ibn-umar-ibn-al-nahhas

- names:
    - الزهد والرقائق
    - al-Zuhd wa al-Raqa'iq
  type: book
  default: al-zuhd-ibn-al-mubarak
  others:
    - al-zuhd-wa-al-raqaiq-al-khatib-al-baghdadi
  reason: This book is much better known than the other of that title.

- names:
    - السنة النبوية وحي
    - al-Sunna al-Nabawiyya Wahy
  type: book
  ask:
    - al-sunna-al-nabawiyya-wahy-khalil-ibn-ibrahim-mulla-khatir
    - al-sunna-al-nabawiyya-wahy-al-husayn-ibn-muhammad-ayt-said
    - al-sunna-al-nabawiyya-wahy-abu-lubaba-ibn-al-tahir-husayn
    - al-sunna-al-nabawiyya-wahy-shaykha-bint-mufarrij-al-mufarrij

- names:
    - السنة النبوية ومكانتها
    - al-Sunna al-Nabawiyya wa-Makanatuha
  type: book
  ask:
    - al-sunna-al-nabawiyya-wa-makanatuha-nur-bint-hasan-qarut
    - al-sunna-al-nabawiyya-wa-makanatuha-ruqayya-bint-nasr-allah-niyaz
    - al-sunna-al-nabawiyya-wa-makanatuha-muhammad-ibn-abd-allah-bajaman

- names:
    - السياسة الشرعية
    - al-Siyasa al-Shar'iyya
  type: book
  default: al-siyasa-al-shariyya-ibn-taymiyya
  others:
    - al-siyasa-al-shariyya-jamiat-al-madina-al-alamiyya
  reason: This book is much better known than the other of that title.

- names:
    - السير
  type: book
  default: siyar-alam-al-nubala
  others:
    - al-siyar-abu-ishaq-al-fazari
  reason: This book is much better known than the other of that title.

- names:
    - شرح البيقونية
    - Sharh al-Bayquniyya
  type: book
  ask:
    - sharh-al-bayquniyya-muhammad-hasan-abd-al-ghaffar
    - sharh-al-bayquniyya-usama-sulayman

- names:
    - شرح التدمرية
    - Sharh al-Tadmuriyya
  type: book
  ask:
    - sharh-al-tadmuriyya-muhammad-ibn-khalifa-al-tamimi
    - sharh-al-tadmuriyya-muhammad-ibn-abd-al-rahman-al-khumayyis
    - sharh-al-tadmuriyya-nasir-al-aql

- names:
    - شرح ثلاثة الأصول
    - Sharh Thalathat al-Usul
  type: book
  ask:
    - sharh-thalathat-al-usul-ibn-uthaymin
    - sharh-thalathat-al-usul-ibn-baz
    - sharh-thalathat-al-usul-li-salih-al-fawzan
    - sharh-thalathat-al-usul-li-khalid-al-muslih

- names:
    - شرح الحموية
    - Sharh al-Hamawiyya
  type: book
  ask:
    - sharh-al-hamawiyya-yusuf-al-ghufays
    - sharh-al-hamawiyya-abd-al-rahim-al-sulami
    - sharh-al-hamawiyya-abd-al-aziz-al-rajihi

- names:
    - شرح ديوان المتنبي
    - Sharh Diwan al-Mutanabbi
  type: book
  ask:
    - sharh-diwan-al-mutanabbi-al-wahidi
    - sharh-diwan-al-mutanabbi-al-ukbari

- names:
    - شرح الرحبية
    - Sharh al-Rahbiyya
  type: book
  ask:
    - sharh-al-rahbiyya-sibt-al-maridini
    - sharh-al-rahbiyya-ahmad-ibn-umar-al-hazimi

- names:
    - شرح رياض الصالحين
    - Sharh Riyad al-Salihin
  type: book
  default: sharh-riyad-al-salihin-ibn-uthaymin
  others:
    - sharh-riyad-al-salihin-ahmad-hutayba
  reason: This book is much better known than the other of that title.

- names:
    - شرح زاد المستقنع
    - Sharh Zad al-Mustaqni
  type: book
  ask:
    - sharh-zad-al-mustaqni-hamad-al-hamad
    - sharh-zad-al-mustaqni-ahmad-al-khalil
    - sharh-zad-al-mustaqni-muhammad-ibn-abd-allah-al-husayn
    - sharh-zad-al-mustaqni-li-al-khudayr

- names:
    - شرح شافية ابن الحاجب
    - Sharh Shafiyat Ibn al-Hajib
  type: book
  ask:
    - sharh-al-shafiya-al-radi
    - sharh-shafiyat-ibn-al-hajib-rukn-al-din-al-astarabadhi

- names:
    - شرح شذور الذهب
    - Sharh Shudhur al-Dhahab
  type: book
  default: sharh-shudhur-al-dhahab
  others:
    - sharh-shudhur-al-dhahab-shams-al-din-al-jawjari
  reason: This book is much better known than the other of that title.

- names:
    - شرح صحيح البخاري
    - Sharh Sahih al-Bukhari
  type: book
  ask:
    - sharh-sahih-al-bukhari-ibn-battal
    - sharh-sahih-al-bukhari-usama-sulayman
    - sharh-sahih-al-bukhari-qiwam-al-sunna-al-asbahani
    - sharh-sahih-al-bukhari-li-al-huwayni
    - sharh-sahih-al-bukhari-li-al-khudayr

- names:
    - شرح صحيح مسلم
  type: book
  default: sharh-al-nawawi-ala-muslim
  others:
    - sharh-sahih-muslim-hasan-abu-al-ashbal-al-zuhayri
  reason: This book is much better known than the other of that title.

- names:
    - شرح طيبة النشر
    - Sharh Tayyibat al-Nashr
  type: book
  ask:
    - sharh-tayyibat-al-nashr-abu-al-qasim-al-nuwayri
    - sharh-tayyibat-al-nashr-ibn-al-jazari

- names:
    - شرح كتاب التوحيد من صحيح البخاري
    - Sharh Kitab al-Tawhid min Sahih al-Bukhari
  type: book
  ask:
    - sharh-kitab-al-tawhid-min-sahih-al-bukhari-abd-allah-ibn-muhammad-al-ghunayman
    - sharh-kitab-al-tawhid-min-sahih-al-bukhari-ibn-baz

- names:
    - شرح كتاب سيبويه
    - Sharh Kitab Sibawayh
  type: book
  default: sharh-kitab-sibawayh-al-sirafi
  others:
    - sharh-kitab-sibawayh-al-rummani
  reason: This book is much better known than the other of that title.

- names:
    - شرح كشف الشبهات
    - Sharh Kashf al-Shubuhat
  type: book
  ask:
    - sharh-kashf-al-shubuhat-muhammad-ibn-ibrahim-al-al-shaykh
    - sharh-kashf-al-shubuhat-ibn-uthaymin
    - sharh-kashf-al-shubuhat-li-al-barrak
    - sharh-kashf-al-shubuhat-li-khalid-al-muslih

- names:
    - شرح لمعة الاعتقاد
    - Sharh Lum'at al-I'tiqad
  type: book
  ask:
    - sharh-lumat-al-itiqad-muhammad-hasan-abd-al-ghaffar
    - sharh-lumat-al-itiqad-yusuf-al-ghufays
    - sharh-lumat-al-itiqad-nasir-al-aql
    - sharh-lumat-al-itiqad-li-al-mahmud
    - sharh-lumat-al-itiqad-li-khalid-al-muslih

- names:
    - شرح المحرر في الحديث
    - Sharh al-Muharrar fi al-Hadith
  type: book
  ask:
    - sharh-al-muharrar-fi-al-hadith-abd-al-karim-al-khudayr
    - sharh-al-muharrar-fi-al-hadith-abd-al-muhsin-al-abbad

- names:
    - شرح الورقات في أصول الفقه
  type: book
  default: sharh-al-waraqat-al-mahalli
  others:
    - sharh-al-waraqat-li-al-dadaw
  reason: This book is much better known than the other of that title.

- names:
    - الشفاعة
    - al-Shafa'a
  type: book
  ask:
    - al-shafaa-muqbil-al-wadii
    - al-shafaa-al-muallimi

- names:
    - صحيح السيرة النبوية
    - Sahih al-Sira al-Nabawiyya
  type: book
  ask:
    - sahih-al-sira-al-nabawiyya-ibrahim-al-ali
    - sahih-al-sira-al-nabawiyya-al-albani

- names:
    - صفة الجنة
    - Sifat al-Janna
  type: book
  ask:
    - sifat-al-janna-abu-nuaym-al-isbahani
    - sifat-al-janna-ibn-abi-al-dunya
    - sifat-al-janna-diya-al-din-al-maqdisi

- names:
    - صلاة التراويح
    - Salat al-Tarawih
  type: book
  ask:
    - salat-al-tarawih-al-albani
    - salat-al-tarawih-diya-al-rahman-al-azami

- names:
    - صلاة الجماعة
    - Salat al-Jama'a
  type: book
  ask:
    - salat-al-jamaa-said-ibn-wahf-al-qahtani
    - salat-al-jamaa-diya-al-rahman-al-azami

- names:
    - صلاة المسافر
    - Salat al-Musafir
  type: book
  ask:
    - salat-al-musafir-said-ibn-wahf-al-qahtani
    - salat-al-musafir-diya-al-rahman-al-azami

- names:
    - العقائد الإسلامية
    - al-Aqa'id al-Islamiyya
  type: book
  ask:
    - al-aqaid-al-islamiyya-sayyid-sabiq
    - al-aqaid-al-islamiyya-ibn-badis

- names:
    - عقلاء المجانين
    - Uqala al-Majanin
  type: book
  ask:
    - uqala-al-majanin
    - uqala-al-majanin-al-hasan-ibn-ismail-al-darrab

- names:
    - عقيدة أهل السنة في الصحابة
    - Aqidat Ahl al-Sunna fi al-Sahaba
  type: book
  ask:
    - aqidat-ahl-al-sunna-fi-al-sahaba-nasir-ibn-ali-aid-hasan-al-shaykh
    - aqidat-ahl-al-sunna-fi-al-sahaba-abd-al-muhsin-al-abbad

- names:
    - علل الحديث
    - Ilal al-Hadith
  type: book
  default: ilal-ibn-abi-hatim
  others:
    - ilal-al-hadith-abu-hafs-al-fallas
  reason: This book is much better known than the other of that title.

- names:
    - العلم
  type: book
  ask:
    - al-ilm-abu-khaythama
    - kitab-al-ilm-li-ibn-uthaymin

- names:
    - علم التخريج ودوره في حفظ السنة النبوية
  type: book
  ask:
    - ilm-al-takhrij-wa-dawruhu-fi-hifz-al-sunna-muhammad-mahmud-bakkar
    - ilm-al-takhrij-wa-dawruhu-fi-hifz-al-sunna-muhammad-ibn-zafir-al-shahri

- names:
    - عمل صالح
    - Amal-i Salih
  type: book
  ask:
    - amal-i-salih
    - al-amal-al-salih-sami-muhammad

- names:
    - عناية العلماء بالإسناد وعلم الجرح والتعديل
  type: book
  ask:
    - inayat-al-ulama-bi-al-isnad-salih-hamid-al-rifai
    - inayat-al-ulama-bi-al-isnad-abd-al-aziz-muhammad-farih

- names:
    - عناية المسلمين بإبراز وجوه الإعجاز في القرآن الكريم
  type: book
  ask:
    - inayat-al-muslimin-bi-ibraz-wujuh-al-ijaz-hasan-abd-al-fattah-ahmad
    - inayat-al-muslimin-bi-ibraz-wujuh-al-ijaz-muhammad-al-sayyid-radi-jibril

- names:
    - عناية المسلمين باللغة العربية خدمة للقرآن الكريم
  type: book
  ask:
    - inayat-al-muslimin-bi-al-lugha-al-arabiyya-sulayman-al-ayid
    - inayat-al-muslimin-bi-al-lugha-al-arabiyya-ahmad-al-kharrat

- names:
    - عيون المسائل
    - Uyun al-Masa'il
  type: book
  ask:
    - uyun-al-masail-al-samarqandi
    - uyun-al-masail-al-qadi-abd-al-wahhab

- names:
    - الفتن
    - al-Fitan
  type: book
  default: al-fitan-nuaym-ibn-hammad
  others:
    - al-fitan-hanbal-ibn-ishaq
  reason: This book is much better known than the other of that title.

- names:
    - الفرائض
    - al-Fara'id
  type: book
  ask:
    - al-faraid-abd-al-karim-al-lahim
    - al-faraid-sufyan-al-thawri

- names:
    - الفروق الفقهية
    - al-Furuq al-Fiqhiyya
  type: book
  ask:
    - al-furuq-al-fiqhiyya-abu-al-fadl-al-dimashqi
    - al-furuq-al-fiqhiyya-yaqub-al-bahusayn

- names:
    - فضائل البيت المقدس
    - Fada'il Bayt al-Maqdis
  type: book
  ask:
    - fadail-al-bayt-al-muqaddas-muhammad-ibn-ahmad-al-wasiti
    - fadail-bayt-al-maqdis-diya-al-din-al-maqdisi
    - fadail-bayt-al-maqdis-ibn-al-jawzi

- names:
    - فضائل رمضان
    - Fada'il Ramadan
  type: book
  ask:
    - fadail-ramadan-ibn-abi-al-dunya
    - fadail-ramadan-ibn-shahin

- names:
    - فضائل الشام
    - Fada'il al-Sham
  type: book
  ask:
    - fadail-al-sham-ibn-rajab
    - fadail-al-sham-abu-sad-al-samani

- names:
    - فضائل مكة
  type: book
  ask:
    - fadail-makka-al-hasan-al-basri
    - fadail-makka-al-mufaddal-al-janadi

- names:
    - فضل يوم عرفة
    - Fadl Yawm Arafa
  type: book
  ask:
    - fadl-yawm-arafa-ibn-asakir
    - fadl-yawm-arafa-muhammad-ibn-ismail-al-warraq

- names:
    - فقه الأسرة
    - Fiqh al-Usra
  type: book
  ask:
    - fiqh-al-usra-ahmad-ali-taha-rayyan
    - fiqh-al-usra-muhammad-al-mukhtar-al-shinqiti

- names:
    - فقه الشريعة
    - Fiqh al-Shari'a
  type: book
  ask:
    - fiqh-al-sharia
    - al-fiqh-wa-al-sharia

- names:
    - فقه المعاملات
    - Fiqh al-Mu'amalat
  type: book
  ask:
    - fiqh-al-muamalat-collective
    - fiqh-al-muamalat-abd-al-aziz-muhammad-azzam

- names:
    - الفوائد والأخبار
    - al-Fawa'id wa-l-Akhbar
  type: book
  ask:
    - al-fawaid-wa-al-akhbar-ibn-hamakan
    - al-fawaid-wa-al-akhbar-ibn-durayd

- names:
    - القدر
    - al-Qadar
  type: book
  ask:
    - al-qadar-al-firyabi
    - al-qadar-ibn-wahb

- names:
    - القراءة خلف الإمام
    - al-Qira'a Khalf al-Imam
  type: book
  default: al-qiraa-khalf-al-imam-al-bukhari
  others:
    - al-qiraa-khalf-al-imam-al-bayhaqi
  reason: This book is much better known than the other of that title.

- names:
    - القضاء والقدر
    - al-Qada wa-l-Qadar
  type: book
  ask:
    - al-qada-wa-al-qadar-al-bayhaqi
    - al-qada-wa-al-qadar-umar-al-ashqar

- names:
    - القوافي
    - al-Qawafi
  type: book
  ask:
    - al-qawafi-al-akhfash
    - al-qawafi-abu-yala-al-tanukhi

- names:
    - قيام رمضان
    - Qiyam Ramadan
  type: book
  ask:
    - qiyam-ramadan-al-muallimi
    - qiyam-ramadan-al-albani

- names:
    - كتاب المقالات
  type: book
  ask:
    - atwaq-al-dhahab
    - kitab-al-maqalat

- names:
    - كرامات الأولياء
    - Karamat al-Awliya
  type: book
  ask:
    - karamat-al-awliya-al-lalakai
    - karamat-al-awliya-abu-muhammad-al-hasan-al-khallal

- names:
    - لباب الآداب
    - Lubab al-Adab
  type: book
  ask:
    - lubab-al-adab-usama-ibn-munqidh
    - lubab-al-adab-abu-mansur-al-thaalibi

- names:
    - لغات القرآن
  type: book
  ask:
    - kitab-fihi-lughat-al-quran
    - al-lughat-fi-al-quran-ibn-hasnun

- names:
    - متشابه القرآن
  type: book
  ask:
    - mushtabihat-al-quran-al-kisai
    - mutashabih-al-quran

- names:
    - مجالس رمضان
    - Majalis Ramadan
  type: book
  ask:
    - majalis-ramadan-ibn-uthaymin
    - majalis-ramadan-ahmad-farid
    - majalis-ramadan-ibn-baz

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
    - مرويات السيرة
    - Marwiyyat al-Sira
  type: book
  ask:
    - marwiyyat-al-sira-akram-diya-al-umari
    - marwiyyat-al-sira-misfir-al-dumayni

- names:
    - المسائل والأجوبة
    - al-Masa'il wa-l-Ajwiba
  type: book
  ask:
    - al-masail-wa-al-ajwiba-ibn-qutayba
    - al-masail-wa-al-ajwiba-ibn-taymiyya
    - al-masail-wa-al-ajwiba-li-ammar-al-basri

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
    - المشروع والممنوع في المسجد
    - al-Mashru wa-l-Mamnu fi al-Masjid
  type: book
  ask:
    - al-mashru-wa-al-mamnu-fi-al-masjid-falih-ibn-muhammad-al-sughayyir
    - al-mashru-wa-al-mamnu-fi-al-masjid-muhammad-ibn-ali-al-arfaj

- names:
    - المشيخة البغدادية
    - al-Mashyakha al-Baghdadiyya
  type: book
  ask:
    - al-mashyakha-al-baghdadiyya-abu-tahir-al-silafi
    - al-mashyakha-al-baghdadiyya-ibn-maslama-al-umawi

- names:
    - معاني الأخبار
  type: book
  ask:
    - bahr-al-fawaid-al-kalabadhi
    - maani-al-akhbar

- names:
    - معجم الشيوخ
    - Mu'jam al-Shuyukh
  type: book
  ask:
    - mujam-al-shuyukh-ibn-asakir
    - mujam-al-shuyukh-ibn-jumay-al-saydawi
    - mujam-al-shuyukh-taj-al-din-al-subki

- names:
    - معنى لا إله إلا الله
  type: book
  ask:
    - mana-la-ilaha-illa-allah-badr-al-din-al-zarkashi
    - mana-la-ilaha-illa-allah-muhammad-ibn-abd-al-wahhab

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
    - مقاصد الشريعة الإسلامية
    - Maqasid al-Shari'a al-Islamiyya
  type: book
  default: maqasid-al-sharia-ibn-ashur
  others:
    - maqasid-al-sharia-al-islamiyya-anonymous
  reason: This book is much better known than the other of that title.

- names:
    - المقصور والممدود
    - al-Maqsur wa-l-Mamdud
  type: book
  ask:
    - al-maqsur-wa-al-mamdud-abu-ali-al-qali
    - al-maqsur-wa-al-mamdud-ibn-wallad
    - al-maqsur-wa-al-mamdud-abu-umar-al-zahid

- names:
    - المكاسب
  type: book
  default: al-makasib-al-ansari
  others:
    - al-makasib-wa-al-wara-wa-al-shubha
  reason: This book is much better known than the other of that title.

- names:
    - مناقب الشافعي
    - Manaqib al-Shafi'i
  type: book
  default: manaqib-al-shafii-al-bayhaqi
  others:
    - manaqib-al-shafii-abu-al-hasan-al-aburi
  reason: This book is much better known than the other of that title.

- names:
    - المؤتلف والمختلف
  type: book
  ask:
    - al-mutalif-wa-al-mukhtalif-al-daraqutni
    - al-ansab-al-muttafiqa
    - al-mutalif-wa-al-mukhtalif-fi-asma-al-shuara

- names:
    - الموضوعات
    - al-Mawdu'at
  type: book
  default: al-mawduat-ibn-al-jawzi
  others:
    - al-mawduat-al-saghani
  reason: This book is much better known than the other of that title.

- names:
    - ناسخ الحديث ومنسوخه
    - Nasikh al-Hadith wa Mansukhuhu
  type: book
  ask:
    - nasikh-al-hadith-ibn-shahin
    - nasikh-al-hadith-wa-mansukhuhu-abu-bakr-al-athram

- names:
    - نزهة القلوب
  type: book
  ask:
    - gharib-al-quran-al-sijistani
    - nuzhat-al-qulub

- names:
    - نهاية الرتبة في طلب الحسبة
    - Nihayat al-Rutba fi Talab al-Hisba
  type: book
  ask:
    - nihayat-al-rutba-al-shayzari
    - nihayat-al-rutba-fi-talab-al-hisba-ibn-bassam-al-muhtasib

- names:
    - هواتف الجنان
  type: book
  ask:
    - al-hawatif-ibn-abi-al-dunya
    - hawatif-al-jinnan-al-kharaiti

- names:
    - ورثة الأنبياء
    - Warathat al-Anbiya
  type: book
  ask:
    - warathat-al-anbiya
    - warathat-al-anbiya-abd-al-malik-ibn-qasim

- names:
    - الورع
    - al-Wara
  type: book
  ask:
    - al-wara-al-marrudhi
    - al-wara-ibn-abi-al-dunya

- names:
    - وسطية الإسلام وسماحته
    - Wasatiyyat al-Islam wa-Samahatuhu
  type: book
  ask:
    - wasatiyyat-al-islam-wa-samahatuhu-muhammad-ibn-ahmad-al-salih
    - wasatiyyat-al-islam-wa-samahatuhu-wahba-al-zuhayli
    - wasatiyyat-al-islam-wa-samahatuhu-abd-al-aziz-ibn-uthman-al-tuwayjiri

- names:
    - وسيلة النجاة
    - Wasilat al-Najat
  type: book
  ask:
    - wasilat-al-najat-sulayman-chelebi
    - wasilat-al-najat

- names:
    - الوفيات
    - al-Wafayat
  type: book
  ask:
    - al-wafayat-li-ibn-rafi
    - wafayat-ibn-qunfudh
    - al-wafayat-li-al-iraqi

- names:
    - الولاء والبراء في الإسلام
    - al-Wala wa-l-Bara fi al-Islam
  type: book
  ask:
    - al-wala-wa-al-bara-fi-al-islam-muhammad-ibn-said-al-qahtani
    - al-wala-wa-al-bara-fi-al-islam-abu-asim-al-barakati
    - al-wala-wa-al-bara-fi-al-islam-salih-al-fawzan

- names:
    - Adab al-Nufus
  type: book
  ask:
    - adab-al-nufus
    - adab-al-nufus-al-ajurri

- names:
    - Afat al-Lisan
  type: book
  ask:
    - afat-al-lisan-said-ibn-wahf-al-qahtani
    - afat-al-lisan-abu-faysal-al-badrani

- names:
    - The Book of Asceticism
  type: book
  ask:
    - al-zuhd-ibn-al-mubarak
    - al-zuhd-ahmad

- names:
    - The Book of Renunciation
  type: book
  ask:
    - al-zuhd-ibn-al-mubarak
    - al-zuhd-ahmad

- names:
    - Book of Routes and Realms
  type: book
  ask:
    - al-masalik-wa-al-mamalik-al-istakhri
    - al-masalik-wa-al-mamalik-ibn-khurradadhbih

- names:
    - al-Budur al-Zahira
  type: book
  default: al-budur-al-zahira-al-qadi
  others:
    - al-budur-al-zahira-abu-hafs-al-nashshar
  reason: This book is much better known than the other of that title.

- names:
    - Bulghat al-Talib al-Hathith
  type: book
  ask:
    - bulghat-al-talib-al-hathith-diya-al-din-al-maqdisi
    - bulghat-al-talib-al-hathith-ibn-qudama

- names:
    - The Deeds of the Day and Night
  type: book
  ask:
    - amal-al-yawm-wa-al-layla-ibn-al-sunni
    - amal-al-yawm-wa-al-layla-al-nasai

- names:
    - al-Farq bayna al-Dad wa-l-Za
  type: book
  ask:
    - al-farq-bayna-al-dad-wa-al-za-abu-amr-al-dani
    - al-farq-bayna-al-dad-wa-al-za-abu-bakr-al-mawsili

- names:
    - The Great Sunan
  type: book
  ask:
    - al-sunan-al-kubra-al-bayhaqi
    - al-sunan-al-kubra-al-nasai

- names:
    - Hadith al-Dabb
  type: book
  ask:
    - hadith-al-dabb-al-tabarani
    - hadith-al-dabb-abu-bakr-al-turaythithi

- names:
    - al-Ilaj wa-l-Ruqa
  type: book
  ask:
    - al-ilaj-wa-al-ruqa
    - al-ilaj-bi-al-ruqa

- names:
    - Ilm al-Takhrij wa-Dawruhu fi Hifz al-Sunna
  type: book
  ask:
    - ilm-al-takhrij-wa-dawruhu-fi-hifz-al-sunna-muhammad-mahmud-bakkar
    - ilm-al-takhrij-wa-dawruhu-fi-hifz-al-sunna-muhammad-ibn-zafir-al-shahri

- names:
    - Inayat al-Muslimin bi-Ibraz Wujuh al-I'jaz
  type: book
  ask:
    - inayat-al-muslimin-bi-ibraz-wujuh-al-ijaz-hasan-abd-al-fattah-ahmad
    - inayat-al-muslimin-bi-ibraz-wujuh-al-ijaz-muhammad-al-sayyid-radi-jibril

- names:
    - Inayat al-Muslimin bi-l-Lugha al-Arabiyya
  type: book
  ask:
    - inayat-al-muslimin-bi-al-lugha-al-arabiyya-sulayman-al-ayid
    - inayat-al-muslimin-bi-al-lugha-al-arabiyya-ahmad-al-kharrat

- names:
    - Inayat al-Ulama bi-l-Isnad
  type: book
  ask:
    - inayat-al-ulama-bi-al-isnad-salih-hamid-al-rifai
    - inayat-al-ulama-bi-al-isnad-abd-al-aziz-muhammad-farih

- names:
    - Isagoge
  type: book
  ask:
    - isaghuji
    - isaghuji-furfuriyus

- names:
    - al-Isharat al-Ilahiyya
  type: book
  ask:
    - al-isharat-al-ilahiyya-al-tawhidi
    - al-isharat-al-ilahiyya-najm-al-din-al-tufi

- names:
    - İslâm Hukuk Felsefesi
  type: book
  ask:
    - maqasid-al-sharia-ibn-ashur
    - ilm-usul-al-fiqh-khallaf

- names:
    - I'timad Da'wat al-Shaykh Muhammad ibn Abd al-Wahhab
  type: book
  ask:
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-salih-ibn-abd-al-rahman-al-atram
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-manna-al-qattan
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab

- names:
    - al-Kanz al-Akbar
  type: book
  ask:
    - al-kanz-al-akbar-ibn-dawud-al-hanbali
    - al-kanz-al-akbar-taqi-al-din-ibn-qadi-ajlun

- names:
    - The Legal Rulings of the Quran
  type: book
  ask:
    - ahkam-al-quran-al-jassas
    - ahkam-al-quran-ibn-al-arabi

- names:
    - Leylâ ile Mecnun
  type: book
  ask:
    - layla-wa-majnun-nizami
    - layla-wa-majnun-fuzuli

- names:
    - The Major Sunan
  type: book
  ask:
    - al-sunan-al-kubra-al-bayhaqi
    - al-sunan-al-kubra-al-nasai

- names:
    - al-Manhaj al-Sahih
  type: book
  ask:
    - al-manhaj-al-sahih-shihab-al-din-al-askari
    - al-manhaj-al-sahih-abd-allah-ibn-muhammad-al-ghunayman

- names:
    - The Method of Medicine
  type: book
  ask:
    - al-tasrif-al-zahrawi
    - hilat-al-bur

- names:
    - Musalsal al-Idayn
  type: book
  ask:
    - musalsal-al-idayn-al-khatib-al-baghdadi
    - musalsal-al-idayn-jamal-al-din-ibn-al-sayrafi

- names:
    - Precision in the Principles of Rulings
  type: book
  ask:
    - al-ihkam-al-amidi
    - al-ihkam-ibn-hazm

- names:
    - Principles of Sufism
  type: book
  ask:
    - al-risala-al-qushayriyya
    - qawaid-al-tasawwuf
    - al-muntakhab-fi-usul-al-rutab

- names:
    - The Proofs of Prophethood
  type: book
  ask:
    - dalail-al-nubuwwa-al-bayhaqi
    - dalail-al-nubuwwa-abu-nuaym

- names:
    - Resemblances and Similitudes
  type: book
  ask:
    - al-ashbah-wa-al-nazair-al-suyuti
    - al-ashbah-wa-al-nazair-ibn-nujaym

- names:
    - Sharh Muqaddimat al-Tafsir
  type: book
  ask:
    - sharh-muqaddimat-al-tafsir-ibn-uthaymin
    - sharh-muqaddimat-al-tafsir-salih-al-al-shaykh

- names:
    - Sharh al-Qawa'id al-Muthla
  type: book
  ask:
    - sharh-al-qawaid-al-muthla-muhammad-ibn-khalifa-al-tamimi
    - sharh-al-qawaid-al-muthla-abd-al-rahim-al-sulami

- names:
    - Sharh al-Wasiyya al-Kubra
  type: book
  ask:
    - sharh-al-wasiyya-al-kubra-abd-al-aziz-al-rajihi
    - sharh-al-wasiyya-al-kubra-yusuf-al-ghufays

- names:
    - Sihr-i Halal
  type: book
  ask:
    - sihr-i-halal
    - al-sihr-al-halal

- names:
    - Similarities and Parallels
  type: book
  ask:
    - al-ashbah-wa-al-nazair-al-suyuti
    - al-ashbah-wa-al-nazair-ibn-nujaym

- names:
    - Tadhkirat al-Mu'tasi
  type: book
  ask:
    - tadhkirat-al-mutasi-abd-al-razzaq-al-badr
    - tadhkirat-al-mutasi-al-suyuti

- names:
    - Tefsîr-i Kebîr
  type: book
  default: mafatih-al-ghayb
  others:
    - tafsir-muqatil
  reason: This book is much better known than the other of that title.

- names:
    - al-Udda Sharh al-Umda
  type: book
  ask:
    - al-udda-sharh-al-umda
    - al-udda-fi-sharh-al-umda

- names:
    - The Victory of the Almighty
  type: book
  ask:
    - fath-al-qadir-ibn-al-humam
    - fath-al-qadir-al-shawkani

- names:
    - Книга путешествия
  type: book
  ask:
    - safarnama-nasir-khusraw
    - seyahatname

- names:
    - Лейли и Меджнун
  type: book
  ask:
    - layla-wa-majnun-nizami
    - layla-wa-majnun-fuzuli

- names:
    - مجمع البحرين
    - Majma al-Bahrayn
  type: book
  ask:
    - majma-al-bahrayn-al-yaziji
    - majma-al-bahrayn-li-dara-shikuh

- names:
    - مجلة البيان
    - Majallat al-Bayan
  type: book
  default: majallat-al-bayan
  others:
    - majallat-al-bayan-li-al-barquqi
  reason: This book is much better known than the other of that title.

- names:
    - لطائف المعارف
    - Lata'if al-Ma'arif
  type: book
  default: lataif-al-maarif-ibn-rajab
  others:
    - lataif-al-maarif-li-al-maghamisi
  reason: This book is much better known than the other of that title.

- names:
    - تفسير القرآن الكريم
    - Tafsir al-Qur'an al-Karim
  type: book
  ask:
    - tafsir-al-quran-al-karim
    - tafsir-al-quran-al-karim-li-al-muqaddam

- names:
    - شرح الورقات
    - Sharh al-Waraqat
  type: book
  default: sharh-al-waraqat-al-mahalli
  others:
    - sharh-al-waraqat-li-al-dadaw
    - sharh-al-waraqat-li-al-khudayr
  reason: This book is much better known than the others of that title.

- names:
    - بداية الهداية
    - Bidayat al-Hidaya
  type: book
  default: bidayat-al-hidaya
  others:
    - bidayat-al-hidaya-li-al-hurr-al-amili
  reason: This book is much better known than the other of that title.

- names:
    - الأربعون حديثا
    - al-Arba'un Hadithan
  type: book
  ask:
    - al-arbaun-hadithan-li-al-khumayni
    - arbaun-hadithan

- names:
    - تفسير غريب القرآن
    - Tafsir Gharib al-Qur'an
  type: book
  default: gharib-al-quran-ibn-qutayba
  others:
    - tafsir-gharib-al-quran-li-al-kuwari
  reason: This book is much better known than the other of that title.

- names:
    - الفرق
    - al-Farq
  type: book
  ask:
    - al-farq-abu-hatim-al-sijistani
    - al-farq-li-ibn-abi-thabit

- names:
    - تأويلات القرآن
    - Ta'wilat al-Quran
  type: book
  default: tawilat-ahl-al-sunna
  others:
    - tawilat-al-quran-li-al-kashani
  reason: This book is much better known than the other of that title.

- names:
    - المهذب
    - al-Muhadhdhab
  type: book
  default: al-muhadhdhab
  others:
    - al-muhadhdhab-li-ibn-al-barraj
  reason: This book is much better known than the other of that title.

- names:
    - شرح فصول أبقراط
    - Sharh Fusul Abuqrat
  type: book
  ask:
    - sharh-fusul-abuqrat-li-ibn-abi-sadiq
    - sharh-fusul-abuqrat-li-ibn-al-nafis

- names:
    - شرح نهج البلاغة
    - Sharh Nahj al-Balagha
  type: book
  default: sharh-nahj-al-balagha
  others:
    - sharh-nahj-al-balagha-li-ibn-maytham
  reason: This book is much better known than the other of that title.

- names:
    - شرح سنن أبي داود
    - Sharh Sunan Abi Dawud
  type: book
  ask:
    - sharh-sunan-abi-dawud-li-al-ayni
    - sharh-sunan-abi-dawud-li-al-rajihi

- names:
    - شرح عمدة الفقه
    - Sharh Umdat al-Fiqh
  type: book
  default: sharh-umdat-al-fiqh-ibn-taymiyya
  others:
    - sharh-umdat-al-fiqh-li-al-rajihi
  reason: This book is much better known than the other of that title.

- names:
    - الإنسان الكامل
    - al-Insan al-Kamil
  type: book
  default: al-insan-al-kamil-al-jili
  others:
    - al-insan-al-kamil-li-al-nasafi
  reason: This book is much better known than the other of that title.

- names:
    - الأربعين في أصول الدين
    - al-Arba'in fi Usul al-Din
  type: book
  default: al-arbain-fi-usul-al-din-al-ghazali
  others:
    - al-arbain-fi-usul-al-din-li-al-razi
  reason: This book is much better known than the other of that title.

- names:
    - شرح الإشارات
    - Sharh al-Isharat
  type: book
  default: sharh-al-isharat-al-tusi
  others:
    - sharh-al-isharat-li-al-razi
  reason: This book is much better known than the other of that title.

- names:
    - طوق الحمامة
    - Tawq al-Hamama
  type: book
  default: tawq-al-hamama
  others:
    - tawq-al-hamama-li-al-suyuti
  reason: This book is much better known than the other of that title.

- names:
    - أيسر التفاسير
    - Aysar al-Tafasir
  type: book
  default: aysar-al-tafasir-al-jazairi
  others:
    - aysar-al-tafasir-li-asad-hawmad
  reason: This book is much better known than the other of that title.

- names:
    - شرح الأصول الثلاثة
    - Sharh al-Usul al-Thalatha
  type: book
  default: sharh-thalathat-al-usul-ibn-uthaymin
  others:
    - sharh-al-usul-al-thalatha-li-al-barrak
  reason: This book is much better known than the other of that title.

- names:
    - شرح القواعد الأربع
    - Sharh al-Qawa'id al-Arba
  type: book
  ask:
    - sharh-al-qawaid-al-arba
    - sharh-al-qawaid-al-arba-li-al-barrak

- names:
    - منهاج الصالحين
    - Minhaj al-Salihin
  type: book
  ask:
    - minhaj-al-salihin-al-khui
    - minhaj-al-salihin-li-al-sistani

- names:
    - شرح الآجرومية
    - Sharh al-Ajurrumiyya
  type: book
  ask:
    - sharh-al-ajurrumiyya
    - sharh-al-ajurrumiyya-li-hasan-hifzi
    - sharh-al-ajurrumiyya-li-al-khudayr
    - sharh-al-ajurrumiyya-li-al-asmari

- names:
    - أصول الفقه
    - Usul al-Fiqh
  type: book
  ask:
    - usul-al-fiqh-li-al-muzaffar
    - usul-al-fiqh

- names:
    - شرح ألفية ابن مالك
    - Sharh Alfiyyat Ibn Malik
  type: book
  ask:
    - sharh-alfiyyat-ibn-malik-li-al-uthaymin
    - sharh-alfiyyat-ibn-malik

- names:
    - صفة صلاة النبي
    - Sifat Salat al-Nabi
  type: book
  default: sifat-salat-al-nabi-al-albani
  others:
    - sifat-salat-al-nabi-li-al-uthaymin
  reason: This book is much better known than the other of that title.

- names:
    - الاستقامة
    - al-Istiqama
  type: book
  default: al-istiqama-ibn-taymiyya
  others:
    - al-istiqama-li-al-kudami
  reason: This book is much better known than the other of that title.

- names:
    - المكتوبات
    - al-Maktubat
  type: book
  default: maktubat-al-imam-al-rabbani
  others:
    - al-maktubat-li-al-nursi
  reason: This book is much better known than the other of that title.

- names:
    - اللمعات
    - al-Lama'at
  type: book
  ask:
    - al-lamaat-fakhr-al-din-al-iraqi
    - al-lamaat-li-al-nursi

- names:
    - تصحيفات المحدثين
    - Tashifat al-Muhaddithin
  type: book
  default: tashifat-al-muhaddithin
  others:
    - tashifat-al-muhaddithin-li-bashanfar
  reason: This book is much better known than the other of that title.

- names:
    - ميزان الحكمة
    - Mizan al-Hikma
  type: book
  ask:
    - mizan-al-hikma
    - mizan-al-hikma-li-al-khazini

- names:
    - سلسلة الذهب
    - Silsilat al-Dhahab
  type: book
  ask:
    - silsilat-al-dhahab-li-al-jami
    - silsilat-al-dhahab

- names:
    - الغيبة
    - al-Ghayba
  type: book
  ask:
    - al-ghayba-al-tusi
    - al-ghayba-li-al-numani
    - al-ghiba-abd-al-malik-ibn-qasim

- names:
    - شرح ألفية العراقي
    - Sharh Alfiyyat al-Iraqi
  type: book
  ask:
    - sharh-alfiyyat-al-iraqi
    - sharh-alfiyyat-al-iraqi-li-al-khudayr

- names:
    - شرح اختصار علوم الحديث
    - Sharh Ikhtisar Ulum al-Hadith
  type: book
  ask:
    - sharh-ikhtisar-ulum-al-hadith
    - sharh-ikhtisar-ulum-al-hadith-li-al-khudayr

- names:
    - شرح المنظومة البيقونية
    - Sharh al-Manzuma al-Bayquniyya
  type: book
  ask:
    - sharh-al-manzuma-al-bayquniyya
    - sharh-al-manzuma-al-bayquniyya-li-al-khudayr

- names:
    - شرح عمدة الأحكام
    - Sharh Umdat al-Ahkam
  type: book
  ask:
    - sharh-umdat-al-ahkam
    - sharh-umdat-al-ahkam-li-al-khudayr

- names:
    - شرح كتاب التوحيد
    - Sharh Kitab al-Tawhid
  type: book
  ask:
    - sharh-kitab-al-tawhid
    - sharh-kitab-al-tawhid-li-al-khudayr

- names:
    - شرح نخبة الفكر
    - Sharh Nukhbat al-Fikar
  type: book
  default: nuzhat-al-nazar
  others:
    - sharh-nukhbat-al-fikar-li-al-khudayr
  reason: This book is much better known than the other of that title.

- names:
    - تاريخ الأدب العربي
    - Tarikh al-Adab al-Arabi
  type: book
  ask:
    - tarikh-al-adab-al-arabi-shawqi-dayf
    - tarikh-al-adab-al-arabi-li-brukilman

- names:
    - الجبر والمقابلة
    - al-Jabr wa-al-Muqabala
  type: book
  default: al-jabr-wa-al-muqabala
  others:
    - al-jabr-wa-al-muqabala-li-abi-kamil
  reason: This book is much better known than the other of that title.

- names:
    - تعبير الرؤيا
    - Ta'bir al-Ru'ya
  type: book
  ask:
    - tabir-al-ruya-li-artamidurus
    - tabir-al-ruya

- names:
    - نهاية الوصول إلى علم الأصول
    - Nihayat al-Wusul ila Ilm al-Usul
  type: book
  ask:
    - badi-al-nizam
    - nihayat-al-wusul-ila-ilm-al-usul-li-al-hilli

- names:
    - أحكام الجنائز
    - Ahkam al-Jana'iz
  type: book
  default: ahkam-al-janaiz-al-albani
  others:
    - ahkam-al-janaiz-li-al-qahtani
  reason: This book is much better known than the other of that title.

- names:
    - قيام الليل
    - Qiyam al-Layl
  type: book
  default: mukhtasar-qiyam-al-layl
  others:
    - qiyam-al-layl-li-said-ibn-wahf
  reason: This book is much better known than the other of that title.

- names:
    - فقه السيرة النبوية
    - Fiqh al-Sira al-Nabawiyya
  type: book
  default: fiqh-al-sira-al-buti
  others:
    - fiqh-al-sira-al-nabawiyya-li-munir-al-ghadban
  reason: This book is much better known than the other of that title.

- names:
    - تهذيب الأخلاق
    - Tahdhib al-Akhlaq
  type: book
  default: tahdhib-al-akhlaq-miskawayh
  others:
    - tahdhib-al-akhlaq-li-yahya-ibn-adi
  reason: This book is much better known than the other of that title.

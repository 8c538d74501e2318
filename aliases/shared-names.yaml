- names:
    - عبد الله بن أحمد
    - Abd Allah ibn Ahmad
  type: author
  default: abd-allah-ibn-ahmad
  others:
    - ibn-al-baytar
  reason: With nothing added, this is the son of Ahmad ibn Hanbal.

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
    - al-kiya-al-harrasi
    - ibn-arraq

- names:
    - محمد بن أحمد بن علي
  type: author
  ask:
    - al-sharif-al-tilimsani
    - taqi-al-din-al-fasi

- names:
    - محمد بن أحمد بن محمد
  type: author
  ask:
    - ibn-rushd-al-hafid
    - jalal-al-din-al-mahalli
    - ibn-juzayy
    - mayyara
    - muhammad-illish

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

- names:
    - محمد بن محمد بن أحمد
  type: author
  ask:
    - al-hakim-al-shahid
    - abu-ahmad-al-hakim
    - ibn-al-ukhuwwa
    - sibt-al-maridini
    - al-amir-al-kabir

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

- names:
    - محمد بن محمد بن محمد بن أحمد
  type: author
  ask:
    - abu-hamid-al-ghazali
    - ibn-sayyid-al-nas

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
    - الآداب
    - al-Adab
  type: book
  ask:
    - al-adab-al-bayhaqi
    - al-adab-al-shariyya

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

- names:
    - الأمثال
    - al-Amthal
  type: book
  ask:
    - al-amthal-abu-ubayd
    - majma-al-amthal
    - amthal-al-arab
    - jamharat-al-amthal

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

- names:
    - فضائل الصحابة
    - Fada'il al-Sahaba
  type: book
  ask:
    - fadail-al-sahaba-ahmad
    - fadail-al-sahaba-al-nasai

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

- names:
    - غريب الحديث
    - Gharib al-Hadith
  type: book
  ask:
    - gharib-al-hadith-abu-ubayd
    - gharib-al-hadith-ibn-qutayba
    - gharib-al-hadith-al-khattabi
    - gharib-al-hadith-al-harbi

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

- names:
    - الإحكام
    - al-Ihkam
  type: book
  ask:
    - al-ihkam-al-amidi
    - al-ihkam-ibn-hazm
    - ihkam-al-ahkam
    - al-ihkam-fi-tamyiz-al-fatawa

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

- names:
    - الإنصاف
    - al-Insaf
  type: book
  ask:
    - al-insaf-al-mardawi
    - al-insaf-fi-masail-al-khilaf
    - al-insaf-al-dihlawi
    - al-insaf-al-baqillani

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
  type: book
  default: kitab-al-tawhid-ibn-abd-al-wahhab
  others:
    - al-tawhid-ibn-khuzayma
    - al-tawhid-al-maturidi
    - al-tawhid-ibn-manda
    - al-tawhid-al-saduq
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
  default: tarikh-ibn-khaldun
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
  reason: Outside the study of Qur'anic spelling, al-Muqni is Ibn Qudama's manual.

- names:
    - المصنف
    - al-Musannaf
  type: book
  ask:
    - musannaf-ibn-abi-shayba
    - musannaf-abd-al-razzaq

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
  reason: Ibn Abi al-Izz's commentary is the one printed and cited under this title; later ones carry their authors' names.

- names:
    - شرح العقيدة الواسطية
    - Sharh al-Aqida al-Wasitiyya
  type: book
  ask:
    - sharh-al-wasitiyya-ibn-uthaymin
    - sharh-al-wasitiyya-harras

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

- names:
    - السياسة
    - al-Siyasa
  type: book
  ask:
    - al-siyasa-al-shariyya-ibn-taymiyya
    - al-siyasa-al-farabi
    - siyasatnama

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
    - al-zuhd-abu-hatim
    - al-zuhd-ibn-abi-al-dunya
    - al-zuhd-ibn-abi-asim

- names:
    - The Life of Muhammad
  type: book
  ask:
    - sirat-ibn-hisham
    - hayat-muhammad
    - sirat-ibn-ishaq

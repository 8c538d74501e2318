schools.hanafi:
  - Hanafi
  - Hanafite
  - Hanafee
  - Hanafiyya
  - Hanafiyyah
  - Ahnaf
schools.maliki:
  - Maliki
  - Malikite
  - Maaliki
  - Malikiyya
  - Malikiyyah
schools.shafii:
  - Shafi'i
  - Shafi'ite
  - Shafi
  - Shafei
  - Shafiee
  - Shaafi'i
  - Shaafa'i
  - Shafi'iyya
  - Shafi'iyyah
schools.hanbali:
  - Hanbali
  - Hanbalite
  - Hanbalee
  - Hanabila
  - Hanabilah
schools.zahiri:
  - Zahiri
  - Zahirite
  - Dhahiri
schools.jafari:
  - Ja'fari
traditions.twelver:
  - Twelver
  - Imami
  - Shia
  - Shiah
  - Shi'i
  - Shiite
traditions.zaydi:
  - Zaydi
  - Zaidi
traditions.ismaili:
  - Ismaili
traditions.ibadi:
  - Ibadi
  - Ibadite
theologies.ashari:
  - Ash'ari
  - Ash'arite
  - Asha'ira
  - Asha'irah
theologies.maturidi:
  - Maturidi
  - Maturidite
theologies.athari:
  - Athari
theologies.mutazili:
  - Mu'tazili
  - Mu'tazilite
  - Mu'tazila
  - Mu'tazilah
fields.jurist:
  - jurists
  - fuqaha
  - legal scholars
  - scholars of fiqh
  - fiqh scholars
fields.legal-theorist:
  - legal theorists
  - usulis
  - usuliyyun
  - scholars of usul
  - usul scholars
fields.traditionist:
  - traditionists
  - hadith scholars
  - scholars of hadith
  - hadith critics
  - hadith masters
  - muhaddithun
  - muhaddithin
  - muhaddiths
fields.exegete:
  - exegetes
  - mufassirun
  - mufassirin
  - mufassireen
  - mufassirs
  - Quran commentators
  - Quranic commentators
  - commentators of the Quran
  - commentators on the Quran
  - scholars of tafsir
  - tafsir scholars
  - tafsirs
  - tafseers
  - tafasir
fields.reciter:
  - Quran reciters
  - scholars of tajwid
  - scholars of tajweed
fields.theologian:
  - theologians
  - mutakallimun
  - mutakallimin
  - scholars of kalam
  - kalam scholars
fields.sufi:
  - Sufi
  - mystics
fields.philosopher:
  - philosophers
  - Muslim philosophers
  - Islamic philosophers
  - falasifa
fields.logician:
  - logicians
fields.historian:
  - historians
  - Muslim historians
  - chroniclers
fields.genealogist:
  - genealogists
fields.geographer:
  - geographers
fields.grammarian:
  - grammarians
  - Arabic grammarians
fields.philologist:
  - philologists
  - lexicographers
  - linguists
fields.rhetorician:
  - rhetoricians
fields.poet:
  - poets
regions.andalus:
  - Andalusian
  - Andalusi
  - al-Andalus
  - Andalus
  - Andalusia
  - Muslim Spain
regions.maghrib:
  - Maghribi
  - Maghrebi
  - North African
  - North Africa
regions.egypt:
  - Egyptian
  - Egypt
regions.syria:
  - Syrian
  - Syria
  - Levantine
regions.iraq:
  - Iraqi
  - Iraq
regions.yemen:
  - Yemeni
  - Yemen
regions.hijaz:
  - Hijazi
  - Hijaz
regions.najd:
  - Najdi
  - Najd
regions.khurasan:
  - Khurasani
  - Khurasan
  - Khorasan
regions.central-asia:
  - Central Asian
  - Central Asia
  - Transoxianan
  - Transoxiana
regions.south-asia:
  - Indian
  - India
  - South Asian
  - South Asia
regions.southeast-asia:
  - Southeast Asian
  - Malay
  - Indonesian
regions.west-africa:
  - West African
  - West Africa

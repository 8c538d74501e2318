- id: gharib-al-hadith-al-harbi
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
  genres:
    - dictionaries
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 13133
      editor: سليمان إبراهيم محمد العايد
      publisher: جامعة أم القرى
  ids:
    openiti: 0285IbrahimHarbi.GharibHadith
  review:
    status: model-labelled

- id: ikram-al-dayf
  name:
    ar: إكرام الضيف
    en: Ikram al-Dayf
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12986
      editor: عبد الله عائض الغرازي
      publisher: مكتبة الصحابة
  ids:
    openiti: 0285IbrahimHarbi.IkramDayf
  review:
    status: model-labelled

- id: risala-fi-anna-al-quran-ghayr-makhluq
  name:
    ar: رسالة في أن القرآن غير مخلوق
    en: Risala fi anna al-Qur'an Ghayr Makhluq
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6474
      editor: علي بن عبد العزيز علي الشبل
      publisher: دار العاصمة
  ids:
    openiti: 0285IbrahimHarbi.RisalaFiQuranGhayrMakhluq
  review:
    status: model-labelled

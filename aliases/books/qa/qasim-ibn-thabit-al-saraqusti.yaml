- id: al-dalail-fi-gharib-al-hadith
  name:
    ar: الدلائل في غريب الحديث
    en: al-Dala'il fi Gharib al-Hadith
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 9654
      editor: محمد بن عبد الله القناص
      publisher: مكتبة العبيكان
  ids:
    openiti: 0302QasimCawfi.DalailFiGharibHadith
  review:
    status: model-labelled

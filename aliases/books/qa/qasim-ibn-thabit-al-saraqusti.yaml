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
      place: الرياض
      year: 1422/2001
      volumes: 3
  ids:
    openiti: 0302QasimCawfi.DalailFiGharibHadith
  sources:
    - work: kashf
      at: 1/760
      for:
        - author
    - work: hadiyya
      at: 1/826
      for:
        - author
  review:
    status: model-labelled

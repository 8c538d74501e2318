- id: al-arbain-fi-irshad-al-sairin
  name:
    ar: الأربعين في إرشاد السائرين إلى منازل المتقين
    en: al-Arba'in fi Irshad al-Sa'irin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - الأربعين الطائية
  editions:
    - shamela: 26842
      editor: عبد الستار أبو غدة
      publisher: دار البشائر الإسلامية
      year: 1420/1999
  ids:
    openiti: 0555IbnMuhammadHamadhaniTai.ArbacunaFiIrshad
  sources:
    - work: kashf
      at: 1/56
      for:
        - author
    - work: hadiyya
      at: 2/93
      for:
        - author
    - work: kahhala
      at: 11/251
      for:
        - author
  review:
    status: model-labelled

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
  ids:
    openiti: 0555IbnMuhammadHamadhaniTai.ArbacunaFiIrshad
  review:
    status: model-labelled

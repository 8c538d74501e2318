- id: manazil-al-aimma-al-arbaa
  name:
    ar: منازل الأئمة الأربعة أبي حنيفة ومالك والشافعي وأحمد
    en: Manazil al-A'imma al-Arba'a
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 12089
      editor: محمود بن عبد الرحمن قدح
      publisher: مكتبة الملك فهد الوطنية
  ids:
    openiti: 0550IbnIbrahimAzdiSalmasi.ManazilAimma
  review:
    status: model-labelled

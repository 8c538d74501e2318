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
      year: 1422/2002
  ids:
    openiti: 0550IbnIbrahimAzdiSalmasi.ManazilAimma
  sources:
    - work: openiti
      at: 0550IbnIbrahimAzdiSalmasi.ManazilAimma
      for:
        - author
    - work: shamela
      at: "12089"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutamad-fi-usul-al-fiqh
  name:
    ar: المعتمد في أصول الفقه
    en: al-Mu'tamad fi Usul al-Fiqh
    translit: al-Muʻtamad fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - المعتمد
  editions:
    - shamela: 6319
      editor: خليل الميس
      publisher: دار الكتب العلمية
  ids:
    openiti: 0436IbnCaliBasri.MuctamadFiUsulFiqh
  review:
    status: model-labelled

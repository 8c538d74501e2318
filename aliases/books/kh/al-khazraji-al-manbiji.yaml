- id: al-lubab-fi-al-jam-bayna-al-sunna-wa-al-kitab
  name:
    ar: اللباب في الجمع بين السنة والكتاب
    en: al-Lubab fi al-Jam bayna al-Sunna wa-l-Kitab
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 6226
      editor: محمد فضل عبد العزيز المراد
      publisher: دار القلم
  ids:
    openiti: 0686IbnZakariyaManbiji.LubabFiJamc
  review:
    status: model-labelled

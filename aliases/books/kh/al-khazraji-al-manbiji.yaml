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
      year: 1414/1994
      volumes: 2
  ids:
    openiti: 0686IbnZakariyaManbiji.LubabFiJamc
  sources:
    - work: kashf
      at: 2/1542
      for:
        - name
        - author
    - work: kahhala
      at: 7/96
      for:
        - name
        - author
  review:
    status: model-labelled

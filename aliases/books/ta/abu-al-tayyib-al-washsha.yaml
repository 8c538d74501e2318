- id: al-muwashsha-abu-al-tayyib-al-washsha
  name:
    ar: الموشى
    en: al-Muwashsha
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - الظرف والظرفاء
  editions:
    - shamela: 26102
      editor: كمال مصطفى
      publisher: مكتبة الخانجي
      year: 1371
      volumes: 1
  ids:
    openiti: 0325IbnIshaqWashsha.Muwashsha
  sources:
    - work: hadiyya
      at: 2/25
      for:
        - name
        - author
    - work: kahhala
      at: 9/44
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafrij-al-muhaj
  name:
    ar: تفريج المهج
    en: Tafrij al-Muhaj
    translit: Tafrīj al-muhaj
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0325IbnIshaqWashsha.TafrijMuhaj
  sources:
    - work: tdv
      at: vessa
      for:
        - name
        - author
    - work: openiti
      at: 0325IbnIshaqWashsha.TafrijMuhaj
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taysir-al-tahrir
  name:
    ar: تيسير التحرير
    en: Taysir al-Tahrir
    translit: Taysīr al-Taḥrīr
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 6327
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1351/1932
      volumes: 4
  relations:
    commentary-on:
      - al-tahrir-ibn-al-humam
  ids:
    openiti: 0972IbnMahmudAmirBadishahBukhari.TaysirTahrir
  sources:
    - work: hadiyya
      at: 2/249
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-surat-al-fath-li-amir-badshah
  name:
    ar: تفسير سورة الفتح لأمير بادشاه
    en: Tafsir Surat al-Fath li-Amir Badshah
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/450
      for:
        - name
        - author
    - work: hadiyya
      at: 2/249
      for:
        - name
        - author
    - work: kahhala
      at: 9/80
      for:
        - name
        - author
    - work: tdv
      at: emir-padisah
      for:
        - name
        - author
  review:
    status: model-labelled

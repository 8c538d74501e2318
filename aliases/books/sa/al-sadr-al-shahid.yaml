- id: sharh-adab-al-qadi-li-al-khassaf
  name:
    ar: شرح أدب القاضي للخصاف
    en: Sharh Adab al-Qadi li-l-Khassaf
  genres:
    - governance
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - شرح أدب القاضي
  editions:
    - shamela: 977
      editor: أبو الوفاء الأفغاني وأبو بكر محمد الهاشمي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1414/1994
      canonical: true
      reason: The largest of the rows.
    - shamela: 150967
      editor: محيي هلال السرحان
  relations:
    commentary-on:
      - adab-al-qadi-al-khassaf
  ids:
    openiti: 0536SadrShahid.SharhAdabQadi
  sources:
    - work: hadiyya
      at: 1/783
      for:
        - author
    - work: kahhala
      at: 7/291
      for:
        - author
  review:
    status: model-labelled

- id: al-fatawa-al-kubra-li-al-sadr-al-shahid
  name:
    ar: الفتاوى الكبرى للصدر الشهيد
    en: al-Fatawa al-Kubra li-l-Sadr al-Shahid
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1228
      for:
        - name
        - author
    - work: hadiyya
      at: 1/783
      for:
        - name
        - author
    - work: kahhala
      at: 7/291
      for:
        - name
        - author
    - work: tdv
      at: sadrussehid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-mufti-wa-al-mustafti
  name:
    ar: عمدة المفتي والمستفتي
    en: Umdat al-Mufti wa-l-Mustafti
    translit: ʻUmdat al-muftī wa-al-mustaftī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/783
      for:
        - name
        - author
    - work: idah
      at: 2/124
      for:
        - name
        - author
    - work: kahhala
      at: 7/291
      for:
        - name
        - author
    - work: tdv
      at: sadrussehid
      for:
        - name
        - author
  review:
    status: model-labelled

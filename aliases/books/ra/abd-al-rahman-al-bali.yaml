- id: kashf-al-mukhaddarat
  name:
    ar: كشف المخدرات لشرح أخصر المختصرات
    en: Kashf al-Mukhaddarat
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - كشف المخدرات
  editions:
    - shamela: 6115
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1423/2002
      volumes: 2
  relations:
    commentary-on:
      - akhsar-al-mukhtasarat
  ids:
    openiti: 1192IbnCabdAllahBacliHanbali.KashfMukhaddarat
  sources:
    - work: openiti
      at: 1192IbnCabdAllahBacliHanbali.KashfMukhaddarat
      for:
        - author
    - work: shamela
      at: "6115"
      for:
        - author
  review:
    status: model-labelled

- id: bidayat-al-abid
  name:
    ar: بداية العابد وكفاية الزاهد
    en: Bidayat al-Abid
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - بداية العابد
  editions:
    - shamela: 147661
      publisher: دار ركائز
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 29796
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1417/1997
  ids:
    openiti: 1192IbnCabdAllahBacliHanbali.BidayatCabid
  sources:
    - work: openiti
      at: 1192IbnCabdAllahBacliHanbali.BidayatCabid
      for:
        - author
    - work: shamela
      at: "29796"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-mardiyya
  name:
    ar: الفوائد المرضية بشرح الدرة المضية في علم القواعد الفرضية
    en: al-Fawa'id al-Mardiyya
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 147660
      editor: عبد العزيز بن عدنان العيدان وأنس بن عادل اليتامي
      publisher: دار ركائز
      place: الكويت
      year: 1439/2018
  ids:
    openiti: 1192IbnCabdAllahBacliHanbali.FawaidMurdiyya
  sources:
    - work: openiti
      at: 1192IbnCabdAllahBacliHanbali.FawaidMurdiyya
      for:
        - author
    - work: shamela
      at: "147660"
      for:
        - name
        - author
  review:
    status: model-labelled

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
  relations:
    commentary-on:
      - akhsar-al-mukhtasarat
  ids:
    openiti: 1192IbnCabdAllahBacliHanbali.KashfMukhaddarat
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
      publisher: ركائز
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 29796
      editor: العجمي
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 1192IbnCabdAllahBacliHanbali.BidayatCabid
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
  ids:
    openiti: 1192IbnCabdAllahBacliHanbali.FawaidMurdiyya
  review:
    status: model-labelled

- id: unshudat-al-matar
  name:
    ar: أنشودة المطر
    en: Unshudat al-Matar
    translit: Unshūdat al-maṭar
  genres:
    - poetry
  prominence: 3
  aliases:
    english-gloss:
      - Rain Song
      - Hymn of the Rain
  ids:
    openiti: 1384BadrShakirSayyab.AnshudatMatar
  review:
    status: model-labelled

- id: azhar-wa-asatir
  name:
    ar: أزهار وأساطير
    en: Azhar wa-Asatir
    translit: Azhār wa-asāṭīr
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1384BadrShakirSayyab.AzharWaAsatir
  sources:
    - work: openiti
      at: 1384BadrShakirSayyab.AzharWaAsatir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabad-al-ghariq
  name:
    ar: المعبد الغريق
    en: al-Ma'bad al-Ghariq
    translit: al-Maʻbad al-gharīq
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1384BadrShakirSayyab.MacbadGhariq
  sources:
    - work: openiti
      at: 1384BadrShakirSayyab.MacbadGhariq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manzil-al-aqnan
  name:
    ar: منزل الأقنان
    en: Manzil al-Aqnan
    translit: Manzil al-aqnān
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1384BadrShakirSayyab.ManzilAqnan
  sources:
    - work: openiti
      at: 1384BadrShakirSayyab.ManzilAqnan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shanashil-ibnat-al-jalabi
  name:
    ar: شناشيل ابنة الجلبي
    en: Shanashil Ibnat al-Jalabi
    translit: Shanāshīl ibnat al-Jalabī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1384BadrShakirSayyab.Shanashil
  sources:
    - work: openiti
      at: 1384BadrShakirSayyab.Shanashil
      for:
        - name
        - author
  review:
    status: model-labelled

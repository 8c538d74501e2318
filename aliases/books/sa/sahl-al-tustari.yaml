- id: tafsir-al-tustari
  name:
    ar: تفسير التستري
    en: Tafsir al-Tustari
    translit: Tafsīr al-Tustarī
  genres:
    - tafsir
    - sufism
  prominence: 3
  editions:
    - shamela: 23600
      editor: محمد باسل عيون السود
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0283SahlTustari.Tafsir
  sources:
    - work: kahhala
      at: 4/284
      for:
        - author
  review:
    status: model-labelled

- id: raqaiq-al-muhibbin
  name:
    ar: رقائق المحبين
    en: Raqa'iq al-Muhibbin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 4/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawaiz-al-arifin
  name:
    ar: مواعظ العارفين
    en: Mawa'iz al-Arifin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 4/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawabat-ahl-al-yaqin
  name:
    ar: جوابات أهل اليقين
    en: Jawabat Ahl al-Yaqin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 4/284
      for:
        - name
        - author
  review:
    status: model-labelled

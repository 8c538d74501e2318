- id: kitab-al-jim
  name:
    ar: كتاب الجيم
    en: Kitab al-Jim
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 7302
      editor: إبراهيم الأبياري
      publisher: الهيئة العامة لشؤون المطابع الأميرية
      place: القاهرة
      year: 1394/1974
      volumes: 3
  ids:
    openiti: 0206AbuCamrShaybani.Jim
  sources:
    - work: kashf
      at: 2/1410
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-muallaqat-al-tis
  name:
    ar: شرح المعلقات التسع
    en: Sharh al-Mu'allaqat al-Tis
  attribution: spurious
  attribution_note: It quotes authorities later than Abu Amr al-Shaybani.
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 21574
  relations:
    commentary-on:
      - al-muallaqat
  review:
    status: model-labelled

- id: gharib-al-musannaf-abu-amr-al-shaybani
  name:
    ar: غريب المصنف لأبي عمرو الشيباني
    en: Gharib al-Musannaf li-Abi Amr al-Shaybani
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 2/238
      for:
        - name
        - author
    - work: kashf
      at: 2/1209
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-abu-amr-al-shaybani
  name:
    ar: غريب الحديث لأبي عمرو الشيباني
    en: Gharib al-Hadith li-Abi Amr al-Shaybani
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 2/238
      for:
        - name
        - author
    - work: hadiyya
      at: 1/197
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nawadir-al-kabir-abu-amr-al-shaybani
  name:
    ar: النوادر الكبير لأبي عمرو الشيباني
    en: al-Nawadir al-Kabir li-Abi Amr al-Shaybani
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 2/238
      for:
        - name
        - author
    - work: hadiyya
      at: 1/197
      for:
        - name
        - author
    - work: idah
      at: 2/347
      for:
        - name
        - author
  review:
    status: model-labelled

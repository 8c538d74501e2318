- id: al-kamil-fi-duafa-al-rijal
  name:
    ar: الكامل في ضعفاء الرجال
    en: al-Kamil fi Du'afa al-Rijal
    translit: al-Kāmil fī ḍuʻafāʼ al-rijāl
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الكامل
      - الكامل في الضعفاء
  editions:
    - shamela: 12579
      editor: عادل أحمد عبد الموجود وعلي محمد معوض
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1997
      canonical: true
      reason: The whole book; the other row holds only entries missing from the printings.
    - shamela: 5827
      editor: أبو الفضل عبد المحسن الحسيني
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1413/1993
      supplement: true
  ids:
    openiti: 0365IbnCadiJurjani.KamilFiDucafa
  sources:
    - work: hadiyya
      at: 1/447
      for:
        - author
    - work: kahhala
      at: 6/82
      for:
        - author
  review:
    status: model-labelled

- id: man-rawa-anhum-al-bukhari-fi-al-sahih
  name:
    ar: من روى عنهم البخاري في الصحيح
    en: Man Rawa anhum al-Bukhari fi al-Sahih
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - أسامي من روى عنهم محمد بن إسماعيل البخاري من مشايخه
  editions:
    - shamela: 5862
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1414
  ids:
    openiti: 0365IbnCadiJurjani.AsamiManRawaCanhum
  sources:
    - work: shamela
      at: "5862"
      for:
        - author
  review:
    status: model-labelled

- id: al-intisar-ala-mukhtasar-al-muzani
  name:
    ar: الانتصار على مختصر المزني
    en: al-Intisar ala Mukhtasar al-Muzani
    translit: al-Intiṣār ʻalá Mukhtaṣar al-Muzanī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/447
      for:
        - name
        - author
    - work: idah
      at: 2/274
      for:
        - name
        - author
    - work: kahhala
      at: 6/82
      for:
        - name
        - author
  review:
    status: model-labelled

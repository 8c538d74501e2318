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
      canonical: true
      reason: The whole book; the other row holds only entries missing from the printings.
    - shamela: 5827
      editor: الحسيني
      publisher: مكتبة ابن تيمية
      supplement: true
  ids:
    openiti: 0365IbnCadiJurjani.KamilFiDucafa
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
  ids:
    openiti: 0365IbnCadiJurjani.AsamiManRawaCanhum
  review:
    status: model-labelled

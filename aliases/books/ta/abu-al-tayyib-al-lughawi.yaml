- id: al-itba-abu-al-tayyib-al-lughawi
  name:
    ar: الإتباع
    en: al-Itba
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 37469
      editor: عز الدين التنوخي
      publisher: مجمع اللغة العربية
      place: دمشق
      year: 1380/1961
  ids:
    openiti: 0351AbuTayyibLughawi.Ittibac
  sources:
    - work: idah
      at: 2/406
      for:
        - author
    - work: hadiyya
      at: 1/633
      for:
        - author
  review:
    status: model-labelled

- id: shajar-al-durr
  name:
    ar: شجر الدر
    en: Shajar al-Durr
    translit: Shajar al-durr
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/633
      for:
        - author
    - work: idah
      at: 2/40
      for:
        - author
    - work: kahhala
      at: 6/210
      for:
        - name
        - author
    - work: tdv
      at: ebut-tayyib-el-lugavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-addad-fi-kalam-al-arab
  name:
    ar: الأضداد في كلام العرب
    en: al-Addad fi Kalam al-Arab
    translit: al-Aḍdād fī kalām al-ʻArab
  genres:
    - philology
  prominence: 2
  sources:
    - work: kahhala
      at: 6/210
      for:
        - name
        - author
    - work: tdv
      at: ebut-tayyib-el-lugavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibdal-li-abi-al-tayyib-al-lughawi
  name:
    ar: الإبدال لأبي الطيب اللغوي
    en: al-Ibdal li-Abi al-Tayyib al-Lughawi
  genres:
    - philology
  prominence: 1
  ids:
    openiti: 0351AbuTayyibLughawi.Ibdal
  sources:
    - work: openiti
      at: 0351AbuTayyibLughawi.Ibdal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maratib-al-nahwiyyin
  name:
    ar: مراتب النحويين
    en: Maratib al-Nahwiyyin
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/633
      for:
        - author
      says:
        name: مراتب النحاة
    - work: kashf
      at: 2/1650
      for:
        - author
      says:
        name: مراتب النحاة
  review:
    status: model-labelled

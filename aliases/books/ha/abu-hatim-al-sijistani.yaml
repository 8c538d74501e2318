- id: al-muammarun-wa-al-wasaya
  name:
    ar: المعمرون والوصايا
    en: al-Mu'ammarun wa-l-Wasaya
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 671
  ids:
    openiti: 0255AbuHatimSijistani.Mucammarun
  sources:
    - work: openiti
      at: 0255AbuHatimSijistani.Mucammarun
      for:
        - author
  review:
    status: model-labelled

- id: al-farq-abu-hatim-al-sijistani
  name:
    ar: الفرق
    en: al-Farq
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7056
      editor: حاتم صالح الضامن
      publisher: مجلة المجمع العلمي العراقي
  ids:
    openiti: 0255AbuHatimSijistani.Farq
  sources:
    - work: ibn-al-nadim
      at: "64"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-masahif-li-abi-hatim-al-sijistani
  name:
    ar: اختلاف المصاحف لأبي حاتم السجستاني
    en: Ikhtilaf al-Masahif li-Abi Hatim al-Sijistani
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/33
      for:
        - name
        - author
    - work: hadiyya
      at: 1/411
      for:
        - name
        - author
    - work: kahhala
      at: 4/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhakkar-wa-l-muannath-abu-hatim-al-sijistani
  name:
    ar: المذكر والمؤنث لأبي حاتم السجستاني
    en: al-Mudhakkar wa-l-Mu'annath li-Abi Hatim al-Sijistani
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/412
      for:
        - name
        - author
    - work: tdv
      at: sicistani-ebu-hatim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irab-al-quran-abu-hatim-al-sijistani
  name:
    ar: إعراب القرآن لأبي حاتم السجستاني
    en: I'rab al-Qur'an li-Abi Hatim al-Sijistani
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/285
      for:
        - name
        - author
    - work: hadiyya
      at: 1/411
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-l-mamdud-abu-hatim-al-sijistani
  name:
    ar: المقصور والممدود لأبي حاتم السجستاني
    en: al-Maqsur wa-l-Mamdud li-Abi Hatim al-Sijistani
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 4/285
      for:
        - name
        - author
    - work: hadiyya
      at: 1/412
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shita-wa-l-sayf-abu-hatim-al-sijistani
  name:
    ar: الشتاء والصيف لأبي حاتم السجستاني
    en: al-Shita wa-l-Sayf li-Abi Hatim al-Sijistani
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/412
      for:
        - name
        - author
    - work: kashf
      at: 2/1429
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tasrif-al-mazini
  name:
    ar: التصريف
    en: al-Tasrif
  genres:
    - grammar
  prominence: 2
  note: Preserved within Ibn Jinni's commentary, al-Munsif.
  sources:
    - work: hadiyya
      at: 1/234
      for:
        - name
        - author
    - work: kahhala
      at: 3/71
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "63"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alif-wa-al-lam-li-abi-uthman-al-mazini
  name:
    ar: الألف واللام لأبي عثمان المازني
    en: al-Alif wa-l-Lam li-Abi Uthman al-Mazini
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1396
      for:
        - name
        - author
    - work: hadiyya
      at: 1/234
      for:
        - name
        - author
    - work: kahhala
      at: 3/71
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilal-al-nahw-li-abi-uthman-al-mazini
  name:
    ar: علل النحو لأبي عثمان المازني
    en: Ilal al-Nahw li-Abi Uthman al-Mazini
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/234
      for:
        - name
        - author
    - work: kahhala
      at: 3/71
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dibaj-abu-uthman-al-mazini
  name:
    ar: الديباج لأبي عثمان المازني
    en: al-Dibaj li-Abi Uthman al-Mazini
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/234
      for:
        - name
        - author
    - work: idah
      at: 1/482
      for:
        - name
        - author
  review:
    status: model-labelled

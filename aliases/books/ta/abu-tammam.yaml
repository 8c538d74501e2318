- id: diwan-al-hamasa
  name:
    ar: ديوان الحماسة
    en: Diwan al-Hamasa
    translit: Dīwān al-Ḥamāsah
  role: compiler
  genres:
    - poetry
  prominence: 4
  aliases:
    short-title:
      - الحماسة
    popular-name:
      - حماسة أبي تمام
      - الحماسة الكبرى
    english-gloss:
      - The Book of Valour
      - Poems of Bravery
  translations:
    - language: de
      title: Hamâsa oder die ältesten arabischen Volkslieder
  note: Shamela has no separate copy, but has commentaries on it, such as Sharh Diwan al-Hamasa.
  sources:
    - work: kashf
      at: 1/691
      for:
        - author
    - work: kahhala
      at: 3/183
      for:
        - name
        - author
    - work: fihrist
      at: work_2077
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-abi-tammam
  name:
    ar: ديوان أبي تمام
    en: Diwan Abi Tammam
    translit: Dīwān Abī Tammām
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0231AbuTamam.Diwan
  sources:
    - work: hadiyya
      at: 1/262
      for:
        - author
    - work: kahhala
      at: 3/183
      for:
        - author
    - work: fihrist
      at: work_20781
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wahshiyyat
  name:
    ar: الوحشيات
    en: al-Wahshiyyat
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - الحماسة الصغرى
  editions:
    - shamela: 36082
      publisher: دار المعارف
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0231AbuTamam.Wahshiyyat
  sources:
    - work: shamela
      at: "36082"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fuhul-al-shuara-li-abi-tammam
  name:
    ar: فحول الشعراء لأبي تمام
    en: Fuhul al-Shu'ara li-Abi Tammam
    translit: Fuḥūl al-shuʻarāʼ li-Abī Tammām
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1241
      for:
        - name
        - author
    - work: hadiyya
      at: 1/262
      for:
        - name
        - author
    - work: kahhala
      at: 3/183
      for:
        - name
        - author
    - work: tdv
      at: ebu-temmam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqaid-jarir-wa-al-akhtal
  name:
    ar: نقائض جرير والأخطل
    en: Naqa'id Jarir wa-l-Akhtal
    translit: Naqāʼiḍ Jarīr wa-al-Akhṭal
  attribution: disputed
  attribution_note: It is printed under his name, but scholars doubt that he compiled it.
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 3/183
      for:
        - name
        - author
  review:
    status: model-labelled

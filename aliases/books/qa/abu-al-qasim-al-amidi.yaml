- id: al-muwazana-al-amidi
  name:
    ar: الموازنة بين شعر أبي تمام والبحتري
    en: al-Muwazana bayna Shi'r Abi Tammam wa-l-Buhturi
    translit: al-Muwāzanah bayna shiʻr Abī Tammām wa-al-Buḥturī
  genres:
    - rhetoric
    - literature
  prominence: 3
  aliases:
    short-title:
      - الموازنة
    popular-name:
      - الموازنة بين الطائيين
    english-gloss:
      - The Weighing of the Poetry of Abu Tammam and al-Buhturi
  editions:
    - shamela: 26183
  ids:
    openiti: 0370AbuQasimAmidi.Muwazana
  sources:
    - work: kashf
      at: 2/1889
      for:
        - author
    - work: hadiyya
      at: 1/271
      for:
        - author
    - work: kahhala
      at: 3/209
      for:
        - author
  review:
    status: model-labelled

- id: al-mutalif-wa-al-mukhtalif-fi-asma-al-shuara
  name:
    ar: المؤتلف والمختلف في أسماء الشعراء
    en: al-Mu'talif wa-l-Mukhtalif fi Asma al-Shu'ara
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - المؤتلف والمختلف
  editions:
    - shamela: 10913
      editor: ف. كرنكو
      publisher: دار الجيل
      place: بيروت
      year: 1411/1991
  ids:
    openiti: 0370AbuQasimAmidi.MutalifWaMukhtalif
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - author
    - work: kahhala
      at: 3/209
      for:
        - author
    - work: zirikli
      at: الآمدي
      for:
        - author
  review:
    status: model-labelled

- id: nathr-al-manzum-li-abi-al-qasim-al-amidi
  name:
    ar: نثر المنظوم لأبي القاسم الآمدي
    en: Nathr al-Manzum li-Abi al-Qasim al-Amidi
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1928
      for:
        - name
        - author
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
    - work: kahhala
      at: 3/209
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabyin-ghalat-qudama-ibn-jafar
  name:
    ar: تبيين غلط قدامة بن جعفر في كتاب نقد الشعر
    en: Tabyin Ghalat Qudama ibn Ja'far fi Kitab Naqd al-Shi'r
    translit: Tabyīn ghalaṭ Qudāmah ibn Jaʻfar fī kitāb Naqd al-shiʻr
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
    - work: idah
      at: 1/225
      for:
        - name
        - author
    - work: kahhala
      at: 3/209
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafdil-shir-imri-al-qays-ala-al-jahiliyyin
  name:
    ar: تفضيل شعر امرئ القيس على الجاهليين
    en: Tafdil Shi'r Imri al-Qays ala al-Jahiliyyin
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
    - work: kashf
      at: 1/462
      for:
        - author
  review:
    status: model-labelled

- id: al-farq-bayna-al-khass-wa-l-mushtarak
  name:
    ar: الفرق بين الخاص والمشترك
    en: al-Farq bayna al-Khass wa-l-Mushtarak
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
    - work: kashf
      at: 2/1255
      for:
        - name
        - author
  review:
    status: model-labelled

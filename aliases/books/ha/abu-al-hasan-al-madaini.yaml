- id: al-taazi-abu-al-hasan-al-madaini
  name:
    ar: التعازي
    en: al-Ta'azi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 26863
      editor: إبراهيم صالح
      publisher: دار البشائر
      year: 1424/2003
  ids:
    openiti: 0228IbnMuhammadMadaini.Tacazi
  sources:
    - work: hadiyya
      at: 1/671
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "116"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-murdifat-min-quraysh
  name:
    ar: المردفات من قريش
    en: al-Murdifat min Quraysh
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 958
      editor: عبد السلام هارون
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1393
  sources:
    - work: ibn-al-nadim
      at: "114"
      for:
        - author
  review:
    status: model-labelled

- id: ummahat-al-nabi-li-abi-al-hasan-al-madaini
  name:
    ar: أمهات النبي لأبي الحسن المدائني
    en: Ummahat al-Nabi li-Abi al-Hasan al-Mada'ini
    translit: Ummahāt al-Nabī li-Abī al-Ḥasan al-Madāʼinī
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/671
      for:
        - name
        - author
    - work: kahhala
      at: 7/211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uhud-al-nabi
  name:
    ar: عهود النبي
    en: Uhud al-Nabi
    translit: ʻUhūd al-Nabī
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/672
      for:
        - name
        - author
    - work: kahhala
      at: 7/211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: islah-al-mal-abu-al-hasan-al-madaini
  name:
    ar: إصلاح المال لأبي الحسن المدائني
    en: Islah al-Mal li-Abi al-Hasan al-Mada'ini
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/671
      for:
        - name
        - author
  review:
    status: model-labelled

- id: futuh-al-sham-abu-al-hasan-al-madaini
  name:
    ar: فتوح الشام لأبي الحسن المدائني
    en: Futuh al-Sham li-Abi al-Hasan al-Mada'ini
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/671
      for:
        - name
        - author
  review:
    status: model-labelled

- id: futuh-misr-abu-al-hasan-al-madaini
  name:
    ar: فتوح مصر لأبي الحسن المدائني
    en: Futuh Misr li-Abi al-Hasan al-Mada'ini
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/671
      for:
        - name
        - author
  review:
    status: model-labelled

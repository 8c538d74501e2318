- id: al-adwiya-al-mufrada-li-ibn-abi-al-ashath
  name:
    ar: الأدوية المفردة لابن أبي الأشعث
    en: al-Adwiya al-Mufrada li-Ibn Abi al-Ash'ath
    translit: al-Adwiyah al-mufradah li-Ibn Abī al-Ashʻath
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/65
      for:
        - name
        - author
    - work: kahhala
      at: 2/148
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebul-esas
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarkib-al-adwiya-li-ibn-abi-al-ashath
  name:
    ar: تركيب الأدوية لابن أبي الأشعث
    en: Tarkib al-Adwiya li-Ibn Abi al-Ash'ath
    translit: Tarkīb al-adwiyah li-Ibn Abī al-Ashʻath
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/401
      for:
        - name
        - author
    - work: hadiyya
      at: 1/65
      for:
        - name
        - author
    - work: kahhala
      at: 2/148
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amrad-al-maida-wa-mudawatuha
  name:
    ar: أمراض المعدة ومداواتها
    en: Amrad al-Ma'ida wa-Mudawatuha
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 2/148
      for:
        - name
        - author
    - work: hadiyya
      at: 1/65
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebul-esas
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-ghadhi-wa-l-mughtadhi
  name:
    ar: كتاب الغاذي والمغتذي
    en: Kitab al-Ghadhi wa-l-Mughtadhi
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/65
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebul-esas
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-baras-wa-l-bahaq-wa-mudawatihima
  name:
    ar: كتاب البرص والبهق ومداواتهما
    en: Kitab al-Baras wa-l-Bahaq wa-Mudawatihima
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/65
      for:
        - name
        - author
    - work: kashf
      at: 2/1402
      for:
        - author
      says:
        name: كتاب البرص والبهق
  review:
    status: model-labelled

- id: kitab-al-sarsam-wa-l-birsam-wa-mudawatihima
  name:
    ar: كتاب السرسام والبرسام ومداواتهما
    en: Kitab al-Sarsam wa-l-Birsam wa-Mudawatihima
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/65
      for:
        - author
    - work: kashf
      at: 2/1424
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-qulanj-wa-anwaihi-wa-mudawatihi
  name:
    ar: كتاب القولنج وأنواعه ومداواته
    en: Kitab al-Qulanj wa-Anwa'ihi wa-Mudawatihi
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/65
      for:
        - author
      says:
        name: كتاب في القولنج
    - work: kashf
      at: 2/1451
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-wiqaya
  name:
    ar: شرح الوقاية
    en: Sharh al-Wiqaya
    translit: Sharḥ al-Wiqāyah
  genres:
    - hanafi-fiqh
  prominence: 3
  editions:
    - shamela: 1125
      editor: أبو الحاج
      publisher: دار الوراق
      place: عمّان
      year: 2006 CE
      volumes: 2
  relations:
    commentary-on:
      - wiqayat-al-riwaya
  sources:
    - work: kashf
      at: 2/2021
      for:
        - author
    - work: fihrist
      at: work_21190
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nuqaya-sadr-al-sharia
  name:
    ar: النقاية
    en: al-Nuqaya
    translit: al-Nuqāyah
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    popular-name:
      - مختصر الوقاية
  relations:
    abridgement-of:
      - wiqayat-al-riwaya
  note: "Shamela has no separate copy, but has a commentary on it: Fath Bab al-Inaya."
  sources:
    - work: kashf
      at: 2/1971
      for:
        - name
        - author
    - work: hadiyya
      at: 1/650
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawdih-sadr-al-sharia
  name:
    ar: التوضيح في حل غوامض التنقيح
    en: al-Tawdih fi Hall Ghawamid al-Tanqih
    translit: al-Tawḍīḥ fī ḥall ghawāmiḍ al-Tanqīḥ
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    popular-name:
      - التوضيح شرح التنقيح
  relations:
    commentary-on:
      - tanqih-al-usul
  ids:
    openiti: 0747IbnMascudMahbubiBukhari.Tawdih
  note: "Shamela has no separate copy, but has a commentary on it: al-Talwih ala al-Tawdih."
  sources:
    - work: hadiyya
      at: 1/650
      for:
        - name
        - author
    - work: kahhala
      at: 6/246
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanqih-al-usul
  name:
    ar: تنقيح الأصول
    en: Tanqih al-Usul
    translit: Tanqīḥ al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/498
      for:
        - name
        - author
    - work: hadiyya
      at: 1/650
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wishah-fi-al-maani-wa-al-bayan
  name:
    ar: الوشاح في المعاني والبيان
    en: al-Wishah fi al-Ma'ani wa-l-Bayan
    translit: al-Wishāḥ fī al-maʻānī wa-al-bayān
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/2011
      for:
        - name
        - author
    - work: hadiyya
      at: 1/650
      for:
        - name
        - author
    - work: kahhala
      at: 6/246
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadil-al-ulum
  name:
    ar: تعديل العلوم
    en: Ta'dil al-Ulum
    translit: Taʻdīl al-ʻulūm
  genres:
    - creed
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 1/419
      for:
        - name
        - author
    - work: hadiyya
      at: 1/650
      for:
        - name
        - author
    - work: kahhala
      at: 6/246
      for:
        - name
        - author
  review:
    status: model-labelled

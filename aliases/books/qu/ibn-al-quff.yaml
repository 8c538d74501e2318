- id: al-umda-fi-sinaat-al-jiraha
  name:
    ar: العمدة في صناعة الجراحة
    en: al-Umda fi Sina'at al-Jiraha
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1169
      for:
        - author
    - work: kahhala
      at: 3/16
      for:
        - author
    - work: fihrist
      at: work_11402
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-gharad
  name:
    ar: جامع الغرض في حفظ الصحة ودفع المرض
    en: Jami al-Gharad fi Hifz al-Sihha wa-Daf al-Marad
    translit: Jāmiʻ al-gharaḍ fī ḥifẓ al-ṣiḥḥah wa-dafʻ al-maraḍ
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/565
      for:
        - name
        - author
    - work: hadiyya
      at: 2/545
      for:
        - name
        - author
    - work: kahhala
      at: 13/245
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kuf
      for:
        - name
        - author
    - work: fihrist
      at: work_9942
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-usul-fi-sharh-al-fusul
  name:
    ar: الأصول في شرح الفصول
    en: al-Usul fi Sharh al-Fusul
    translit: al-Uṣūl fī sharḥ al-Fuṣūl
  genres:
    - medicine
  prominence: 2
  aliases:
    popular-name:
      - شرح فصول أبقراط لابن القف
  relations:
    commentary-on:
      - fusul-abuqrat
  ids:
    openiti: 0685IbnQuffKaraki.SharhFusulAbuqrat
  sources:
    - work: hadiyya
      at: 2/545
      for:
        - name
        - author
    - work: idah
      at: 2/193
      for:
        - author
    - work: kahhala
      at: 13/245
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kuf
      for:
        - name
        - author
    - work: fihrist
      at: work_20969
      for:
        - name
        - author
    - work: openiti
      at: 0685IbnQuffKaraki.SharhFusulAbuqrat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-kulliyyat-al-qanun-li-ibn-al-quff
  name:
    ar: شرح كليات القانون لابن القف
    en: Sharh Kulliyyat al-Qanun li-Ibn al-Quff
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - al-qanun-fi-al-tibb
  sources:
    - work: hadiyya
      at: 2/546
      for:
        - name
        - author
    - work: kahhala
      at: 3/16
      for:
        - author
      says:
        name: شرح الكليات من كتاب القانون لابن سينا
    - work: tdv
      at: ibnul-kuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shafi-fi-al-tibb
  name:
    ar: الشافي في الطب
    en: al-Shafi fi al-Tibb
    translit: al-Shāfī fī al-ṭibb
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kahhala
      at: 3/16
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhat-al-kiram
  name:
    ar: منحة الكرام بشرح بلوغ المرام
    en: Minhat al-Kiram bi-Sharh Bulugh al-Maram
    translit: Minḥat al-kirām bi-sharḥ Bulūgh al-marām
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - bulugh-al-maram
  sources:
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
    - work: idah
      at: 2/579
      for:
        - name
        - author
    - work: kahhala
      at: 13/304
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawnaq-al-alfaz
  name:
    ar: رونق الألفاظ لمعجم الحفاظ
    en: Rawnaq al-Alfaz li-Mu'jam al-Huffaz
    translit: Rawnaq al-alfāẓ li-muʻjam al-ḥuffāẓ
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
    - work: idah
      at: 1/598
      for:
        - name
        - author
    - work: kahhala
      at: 13/304
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nujum-al-zahira-bi-talkhis-akhbar-qudat-misr-wa-l-qahira
  name:
    ar: النجوم الزاهرة بتلخيص أخبار قضاة مصر والقاهرة
    en: al-Nujum al-Zahira bi-Talkhis Akhbar Qudat Misr wa-l-Qahira
  genres:
    - biography
  prominence: 1
  relations:
    abridgement-of:
      - raf-al-isr
  sources:
    - work: kahhala
      at: 13/304
      for:
        - name
        - author
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarif-al-qadr-bi-laylat-al-qadr
  name:
    ar: تعريف القدر بليلة القدر
    en: Ta'rif al-Qadr bi-Laylat al-Qadr
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
    - work: idah
      at: 1/297
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-naf-al-amm-bi-khutab-al-am
  name:
    ar: النفع العام بخطب العام
    en: al-Naf al-Amm bi-Khutab al-Am
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
    - work: idah
      at: 2/673
      for:
        - name
        - author
  review:
    status: model-labelled

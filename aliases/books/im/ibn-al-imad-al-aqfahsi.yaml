- id: adab-al-akl
  name:
    ar: آداب الأكل
    en: Adab al-Akl
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8185
      editor: عبد الغفار سليمان البنداري وأبو هاجر محمد السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0808IbnCimadDinShihabDinAqfahsi.AdabAkl
  sources:
    - work: openiti
      at: 0808IbnCimadDinShihabDinAqfahsi.AdabAkl
      for:
        - author
    - work: shamela
      at: "8185"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-asrar-amma-khafiya
  name:
    ar: كشف الأسرار عما خفي عن الأفكار
    en: Kashf al-Asrar amma Khafiya an al-Afkar
    translit: Kashf al-asrār ʻammā khafiya ʻan al-afkār
  genres:
    - general
  prominence: 2
  sources:
    - work: kashf
      at: 2/1485
      for:
        - name
        - author
    - work: hadiyya
      at: 1/119
      for:
        - name
        - author
    - work: kahhala
      at: 2/26
      for:
        - name
        - author
    - work: fihrist
      at: work_9447
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawqif-al-hukkam
  name:
    ar: توقيف الحكام على غوامض الأحكام
    en: Tawqif al-Hukkam ala Ghawamid al-Ahkam
    translit: Tawqīf al-ḥukkām ʻalá ghawāmiḍ al-aḥkām
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/508
      for:
        - name
        - author
    - work: hadiyya
      at: 1/118
      for:
        - name
        - author
    - work: kahhala
      at: 2/26
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-nil-misr
  name:
    ar: أخبار نيل مصر
    en: Akhbar Nil Misr
    translit: Akhbār Nīl Miṣr
  genres:
    - geography
  prominence: 1
  ids:
    openiti: 0808IbnCimadDinShihabDinAqfahsi.AkhbarNilMisr
  sources:
    - work: openiti
      at: 0808IbnCimadDinShihabDinAqfahsi.AkhbarNilMisr
      for:
        - name
        - author
  review:
    status: model-labelled

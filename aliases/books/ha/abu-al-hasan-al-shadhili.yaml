- id: hizb-al-bahr
  name:
    ar: حزب البحر
    en: Hizb al-Bahr
    translit: Ḥizb al-baḥr
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    english-title:
      - The Litany of the Sea
    english-gloss:
      - The Orison of the Sea
      - The Prayer of the Sea
  sources:
    - work: kashf
      at: 1/661
      for:
        - name
        - author
    - work: hadiyya
      at: 1/709
      for:
        - name
        - author
    - work: fihrist
      at: work_2674
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hizb-al-kabir-li-abi-al-hasan-al-shadhili
  name:
    ar: الحزب الكبير لأبي الحسن الشاذلي
    en: al-Hizb al-Kabir li-Abi al-Hasan al-Shadhili
    translit: al-Ḥizb al-kabīr li-Abī al-Ḥasan al-Shādhilī
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - حزب البر
  sources:
    - work: kashf
      at: 1/664
      for:
        - name
        - author
    - work: fihrist
      at: work_2672
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hizb-al-nasr-abu-al-hasan-al-shadhili
  name:
    ar: حزب النصر لأبي الحسن الشاذلي
    en: Hizb al-Nasr li-Abi al-Hasan al-Shadhili
  genres:
    - piety
  prominence: 1
  sources:
    - work: fihrist
      at: work_10246
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daqaiq-al-haqaiq-li-ahmad-al-rumi-al-mawlawi
  name:
    ar: دقائق الحقائق لأحمد الرومي المولوي
    en: Daqa'iq al-Haqa'iq li-Ahmad al-Rumi al-Mawlawi
    translit: Daqāʼiq al-ḥaqāʼiq li-Aḥmad al-Rūmī al-Mawlawī
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: ahmed-i-rumi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-daqaiq-fi-al-tariq
  name:
    ar: الدقائق في الطريق
    en: al-Daqa'iq fi al-Tariq
    translit: al-Daqāʼiq fī al-ṭarīq
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: ahmed-i-rumi
      for:
        - name
        - author
  review:
    status: model-labelled

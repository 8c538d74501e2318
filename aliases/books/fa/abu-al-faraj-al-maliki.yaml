- id: al-luma-fi-usul-al-fiqh-li-abi-al-faraj-al-maliki
  name:
    ar: اللمع في أصول الفقه لأبي الفرج المالكي
    en: al-Luma fi Usul al-Fiqh li-Abi al-Faraj al-Maliki
    translit: al-Lumaʻ fī uṣūl al-fiqh li-Abī al-Faraj al-Mālikī
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/781
      for:
        - author
    - work: kahhala
      at: 7/317
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawi-fi-al-fiqh-abu-al-faraj-al-maliki
  name:
    ar: الحاوي في الفقه لأبي الفرج المالكي
    en: al-Hawi fi al-Fiqh li-Abi al-Faraj al-Maliki
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/317
      for:
        - name
        - author
    - work: hadiyya
      at: 1/781
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-muluk-fi-al-sayr-wa-al-suluk
  name:
    ar: تحفة الملوك في السير والسلوك
    en: Tuhfat al-Muluk fi al-Sayr wa-l-Suluk
    translit: Tuḥfat al-mulūk fī al-sayr wa-al-sulūk
  language: fa
  genres:
    - governance
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/256
      for:
        - name
        - author
    - work: idah
      at: 1/259
      for:
        - name
        - author
    - work: fihrist
      at: work_23219
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-balad-al-amin-fi-usul-al-din
  name:
    ar: البلد الأمين في أصول الدين
    en: al-Balad al-Amin fi Usul al-Din
    translit: al-Balad al-amīn fī uṣūl al-dīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: fihrist
      at: work_3030
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-raqq-al-manshur
  name:
    ar: الرق المنشور لبيان معراج نبينا المنصور
    en: al-Raqq al-Manshur li-Bayan Mi'raj Nabiyyina al-Mansur
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/134
      for:
        - name
        - author
    - work: idah
      at: 1/582
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijaz-al-lami
  name:
    ar: الإيجاز اللامع على جمع الجوامع
    en: al-Ijaz al-Lami ala Jam al-Jawami
    translit: al-Ījāz al-lāmiʻ ʻalá Jamʻ al-jawāmiʻ
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/734
      for:
        - name
        - author
    - work: idah
      at: 1/152
      for:
        - name
        - author
    - work: kahhala
      at: 7/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharaf-al-unwan
  name:
    ar: شرف العنوان
    en: Sharaf al-Unwan
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kahhala
      at: 7/264
      for:
        - name
        - author
    - work: hadiyya
      at: 1/734
      for:
        - name
        - author
    - work: idah
      at: 2/47
      for:
        - name
        - author
  review:
    status: model-labelled

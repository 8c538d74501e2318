- id: mawrid-al-zaman-fi-sinaat-al-bayan
  name:
    ar: مورد الظمآن في صناعة البيان
    en: Mawrid al-Zam'an fi Sina'at al-Bayan
    translit: Mawrid al-ẓamʼān fī ṣināʻat al-bayān
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/182
      for:
        - name
        - author
  review:
    status: model-labelled

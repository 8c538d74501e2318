- id: al-adilla-al-bayyina-al-nuraniyya
  name:
    ar: الأدلة البينة النورانية في مفاخر الدولة الحفصية
    en: al-Adilla al-Bayyina al-Nuraniyya fi Mafakhir al-Dawla al-Hafsiyya
    translit: al-Adillah al-bayyinah al-nūrānīyah fī mafākhir al-dawlah al-Ḥafṣīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ibnus-semma
      for:
        - name
        - author
  review:
    status: model-labelled

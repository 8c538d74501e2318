- id: al-nasim-al-sari
  name:
    ar: النسيم الساري على صفحات نهر الزلال الجاري في آداب المقرئ والقاري
    en: al-Nasim al-Sari ala Safahat Nahr al-Zulal al-Jari fi Adab al-Muqri wa-l-Qari
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 8/245
      for:
        - name
        - author
    - work: hadiyya
      at: 2/337
      for:
        - name
        - author
    - work: idah
      at: 2/646
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-ahl-al-taa-bi-fadilat-salat-al-jamaa
  name:
    ar: إتحاف أهل الطاعة بفضيلة صلاة الجماعة
    en: Ithaf Ahl al-Ta'a bi-Fadilat Salat al-Jama'a
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 8/245
      for:
        - name
        - author
    - work: hadiyya
      at: 2/336
      for:
        - name
        - author
  review:
    status: model-labelled

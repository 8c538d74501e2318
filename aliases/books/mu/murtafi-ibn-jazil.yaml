- id: subul-al-rashad-fi-fadl-al-jihad
  name:
    ar: سبل الرشاد في فضل الجهاد
    en: Subul al-Rashad fi Fadl al-Jihad
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 12/217
      for:
        - name
        - author
    - work: hadiyya
      at: 2/425
      for:
        - name
        - author
    - work: kashf
      at: 2/978
      for:
        - name
        - author
  review:
    status: model-labelled

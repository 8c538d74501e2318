- id: muntaha-al-maqal
  name:
    ar: منتهى المقال في أحوال الرجال
    en: Muntaha al-Maqal fi Ahwal al-Rijal
    translit: Muntahá al-maqāl fī aḥwāl al-rijāl
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: idah
      at: 2/574
      for:
        - author
      says:
        name: منتهى المقال في علم الرجال
    - work: kahhala
      at: 9/57
      for:
        - name
        - author
  review:
    status: model-labelled

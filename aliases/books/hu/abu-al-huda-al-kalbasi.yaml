- id: sama-al-maqal
  name:
    ar: سماء المقال في علم الرجال
    en: Sama al-Maqal fi Ilm al-Rijal
    translit: Samāʼ al-maqāl fī ʻilm al-rijāl
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 1356AbuHudaKalbasi.SamaMaqal
  sources:
    - work: openiti
      at: 1356AbuHudaKalbasi.SamaMaqal
      for:
        - name
        - author
  review:
    status: model-labelled

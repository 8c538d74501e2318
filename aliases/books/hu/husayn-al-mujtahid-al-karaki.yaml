- id: al-luma-fi-amr-salat-al-juma
  name:
    ar: اللمعة في أمر صلاة الجمعة
    en: al-Lum'a fi Amr Salat al-Jum'a
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/3
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-masalik-fi-ada-al-manasik
  name:
    ar: إيضاح المسالك في أداء المناسك
    en: Idah al-Masalik fi Ada al-Manasik
    translit: Īḍāḥ al-masālik fī adāʼ al-manāsik
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/132
      for:
        - name
        - author
    - work: idah
      at: 1/157
      for:
        - name
        - author
    - work: kahhala
      at: 2/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahasin-al-masai-fi-manaqib-abi-amr-al-awzai
  name:
    ar: محاسن المساعي في مناقب أبي عمرو الأوزاعي
    en: Mahasin al-Masa'i fi Manaqib Abi Amr al-Awza'i
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/132
      for:
        - author
    - work: idah
      at: 2/440
      for:
        - author
  review:
    status: model-labelled

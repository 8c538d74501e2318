id: husayn-thanai-al-mashhadi
name:
  ar: حسين ثنائي المشهدي
  en: Husayn Thana'i al-Mashhadi
  translit: Ḥusayn Thanāʼī al-Mashhadī
died: about 995
prominence: 2
fields:
  - poet
sources:
  - work: fihrist
    at: person_7152199212114281139
    for:
      - name
review:
  status: model-labelled

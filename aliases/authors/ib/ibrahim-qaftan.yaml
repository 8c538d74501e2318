id: ibrahim-qaftan
name:
  ar: إبراهيم قفطان
  en: Ibrahim Qaftan
born: 1199
died: 1279
prominence: 1
tradition: twelver
fields:
  - jurist
  - poet
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن حسن بن علي بن عبد الحسين بن النجم
  nisba:
    - السعدي
    - النجفي
sources:
  - work: kahhala
    at: 1/21
    for:
      - name
      - born
      - died
review:
  status: model-labelled

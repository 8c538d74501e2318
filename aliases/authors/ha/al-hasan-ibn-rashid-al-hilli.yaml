id: al-hasan-ibn-rashid-al-hilli
name:
  ar: الحسن بن راشد الحلي
  en: al-Hasan ibn Rashid al-Hilli
died: after 830
prominence: 1
tradition: twelver
fields:
  - theologian
  - poet
regions:
  - iraq
aliases:
  full:
    - الحسن بن راشد
  laqab:
    - تاج الدين
  nisba:
    - الحلي
sources:
  - work: kahhala
    at: 3/224
    for:
      - name
    says:
      died: alive in 830
review:
  status: model-labelled

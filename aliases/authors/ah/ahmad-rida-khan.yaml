id: ahmad-rida-khan
name:
  ar: أحمد رضا خان البريلوي
  en: Ahmad Rida Khan al-Barelwi
  translit: Aḥmad Riḍā Khān al-Barīlwī
born: 1272
died: 1340
prominence: 4
school: hanafi
tradition: sunni
theology: maturidi
fields:
  - jurist
regions:
  - south-asia
aliases:
  known-as:
    - أحمد رضا خان
    - أحمد رضا البريلوي
    - أعلى حضرت
    - فاضل بريلوي
  full:
    - أحمد رضا بن نقي علي
  nisba:
    - البريلوي
    - القادري
    - الحنفي
  regional:
    - Ahmed Raza Khan
    - Ala Hazrat
ids:
  tdv: riza-han-birelvi
note: Hanafi jurist and Qadiri Sufi of Bareilly, founder of the Barelwi movement.
sources:
  - work: tdv
    at: riza-han-birelvi
    for:
      - name
review:
  status: model-labelled

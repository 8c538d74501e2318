- kind: word
  ar:
    - إحياء
  latin:
    - revival
    - revivification
    - revitalization
    - wiederbelebung
    - menghidupkan

- kind: word
  ar:
    - علوم
  latin:
    - sciences
    - wissenschaften
    - ilimleri

- kind: word
  ar:
    - علم
  latin:
    - science
    - knowledge
    - wissenschaft

- kind: word
  ar:
    - الدين
  latin:
    - religion
    - religious

- kind: word
  ar:
    - تهافت
  latin:
    - incoherence
    - destruction
    - collapse
    - incohérence
    - tutarsızlığı
    - kerancuan

- kind: word
  ar:
    - الفلاسفة
  latin:
    - philosophers
    - philosophes
    - philosophen
    - filozofların

- kind: word
  ar:
    - الفلسفة
  latin:
    - philosophy
    - philosophie

- kind: word
  ar:
    - المنقذ
  latin:
    - deliverance
    - deliverer
    - rescuer
    - délivrance
    - erretter

- kind: word
  ar:
    - الضلال
  latin:
    - error
    - misguidance
    - erreur
    - irrtum
    - kesesatan

- kind: word
  ar:
    - بداية
  latin:
    - beginning
    - commencement
    - début
    - permulaan

- kind: word
  ar:
    - نهاية
  latin:
    - end
    - ultimate
    - utmost

- kind: word
  ar:
    - الهداية
  latin:
    - guidance
    - guide
    - guidée

- kind: word
  ar:
    - كيمياء
  latin:
    - alchemy
    - alchimie
    - elixier

- kind: word
  ar:
    - السعادة
  latin:
    - happiness
    - felicity
    - bliss
    - bonheur
    - glückseligkeit
    - mutluluk
    - kebahagiaan

- kind: word
  ar:
    - مشكاة
  latin:
    - niche
    - tabernacle
    - nische

- kind: word
  ar:
    - الأنوار
  latin:
    - lights
    - lumières
    - lichter

- kind: word
  ar:
    - نور
  latin:
    - light
    - lumière
    - licht
    - cahaya

- kind: word
  ar:
    - المصابيح
  latin:
    - lamps
    - lanterns
    - lampes

- kind: word
  ar:
    - المصباح
  latin:
    - lamp
    - lantern
    - lampe

- kind: word
  ar:
    - سراج
  latin:
    - lamp
    - lantern
    - lampe

- kind: word
  ar:
    - جواهر
  latin:
    - jewels
    - gems
    - joyaux
    - perles
    - juwelen

- kind: word
  ar:
    - جوهرة
  latin:
    - jewel
    - gem
    - pearl
    - joyau

- kind: word
  ar:
    - الدر
  latin:
    - pearl
    - pearls
    - perle
    - perles

- kind: word
  ar:
    - الدرر
  latin:
    - pearls
    - perles
    - perlen

- kind: word
  ar:
    - درة
  latin:
    - pearl
    - perle

- kind: word
  ar:
    - اللؤلؤ
  latin:
    - pearl
    - pearls
    - perles

- kind: word
  ar:
    - اللآلئ
  latin:
    - pearls
    - perles

- kind: word
  ar:
    - المرجان
  latin:
    - coral
    - corals
    - corail

- kind: word
  ar:
    - الياقوت
  latin:
    - ruby
    - sapphire

- kind: word
  ar:
    - العقد
  latin:
    - necklace
    - collier
    - halsband

- kind: word
  ar:
    - عقود
  latin:
    - necklaces
    - colliers

- kind: word
  ar:
    - قلائد
  latin:
    - necklaces
    - colliers

- kind: word
  ar:
    - طوق
  latin:
    - ring
    - necklace
    - collar
    - collier
    - halsband
    - gerdanlığı

- kind: word
  ar:
    - الحمامة
  latin:
    - dove
    - pigeon
    - colombe
    - taube
    - güvercin
    - merpati

- kind: word
  ar:
    - الفريد
  latin:
    - unique
    - peerless

- kind: word
  ar:
    - الذهب
  latin:
    - gold
    - golden
    - altın

- kind: word
  ar:
    - شذرات
  latin:
    - nuggets
    - fragments
    - particles

- kind: word
  ar:
    - شذور
  latin:
    - nuggets
    - particles
    - fragments

- kind: word
  ar:
    - الإبريز
  latin:
    - gold

- kind: word
  ar:
    - مروج
  latin:
    - meadows
    - prairies
    - wiesen
    - bozkırlar

- kind: word
  ar:
    - رياض
  latin:
    - gardens
    - meadows
    - jardins
    - gärten

- kind: word
  ar:
    - روضة
  latin:
    - garden
    - meadow
    - jardin
    - garten
    - bahçesi

- kind: word
  ar:
    - الروض
  latin:
    - garden
    - meadow
    - jardin

- kind: word
  ar:
    - بستان
  latin:
    - garden
    - orchard
    - jardin
    - verger

- kind: word
  ar:
    - حديقة
  latin:
    - garden
    - jardin

- kind: word
  ar:
    - الحدائق
  latin:
    - gardens
    - jardins

- kind: word
  ar:
    - الصالحين
  latin:
    - righteous
    - pious
    - virtuous
    - vertueux
    - tugendhaften

- kind: word
  ar:
    - المحبين
  latin:
    - lovers
    - amoureux
    - liebenden

- kind: word
  ar:
    - العشاق
  latin:
    - lovers
    - amants
    - amoureux

- kind: word
  ar:
    - العارفين
  latin:
    - gnostics
    - knowers
    - gnostiques

- kind: word
  ar:
    - السالكين
  latin:
    - wayfarers
    - seekers
    - travellers
    - travelers
    - itinérants

- kind: word
  ar:
    - السالك
  latin:
    - traveller
    - traveler
    - wayfarer
    - seeker

- kind: word
  ar:
    - السائرين
  latin:
    - wayfarers
    - travellers
    - travelers
    - itinérants

- kind: word
  ar:
    - الطالبين
  latin:
    - seekers
    - students
    - étudiants

- kind: word
  ar:
    - الطالب
  latin:
    - student
    - seeker
    - étudiant

- kind: word
  ar:
    - الطلاب
  latin:
    - students
    - seekers
    - étudiants

- kind: word
  ar:
    - المتعلم
  latin:
    - student
    - learner
    - étudiant

- kind: word
  ar:
    - المريدين
  latin:
    - novices
    - disciples
    - aspirants

- kind: word
  ar:
    - المريد
  latin:
    - disciple
    - aspirant
    - novice

- kind: word
  ar:
    - العابدين
  latin:
    - worshippers
    - worshipers
    - adorateurs

- kind: word
  ar:
    - العباد
  latin:
    - servants
    - bondsmen
    - serviteurs

- kind: word
  ar:
    - الغافلين
  latin:
    - heedless
    - neglectful
    - negligent
    - insouciants

- kind: word
  ar:
    - الحائرين
  latin:
    - perplexed
    - égarés
    - unschlüssigen

- kind: word
  ar:
    - الصابرين
  latin:
    - patient
    - patients

- kind: word
  ar:
    - الشاكرين
  latin:
    - grateful
    - thankful

- kind: word
  ar:
    - التوابين
  latin:
    - penitents
    - repentants

- kind: word
  ar:
    - المتقين
  latin:
    - godfearing
    - pious

- kind: word
  ar:
    - الأبرار
  latin:
    - pious
    - righteous

- kind: word
  ar:
    - الأولياء
  latin:
    - saints
    - heiligen

- kind: word
  ar:
    - الصحابة
  latin:
    - companions
    - compagnons
    - gefährten

- kind: word
  ar:
    - الخلفاء
  latin:
    - caliphs
    - califes
    - kalifen
    - halifeler

- kind: word
  ar:
    - الملوك
  latin:
    - kings
    - princes
    - rois
    - könige

- kind: word
  ar:
    - السلاطين
  latin:
    - kings

- kind: word
  ar:
    - السلطانية
  latin:
    - governance
    - government
    - gouvernementaux

- kind: word
  ar:
    - الوزراء
  latin:
    - viziers
    - vizirs
    - wesire

- kind: word
  ar:
    - القضاة
  latin:
    - judges
    - juges

- kind: word
  ar:
    - العلماء
  latin:
    - scholars
    - savants
    - gelehrten

- kind: word
  ar:
    - الفقهاء
  latin:
    - jurists
    - juristes

- kind: word
  ar:
    - الفقيه
  latin:
    - jurist
    - jurisprudent
    - juriste

- kind: word
  ar:
    - المجتهد
  latin:
    - jurist

- kind: word
  ar:
    - الحكماء
  latin:
    - sages
    - philosophers

- kind: word
  ar:
    - الأطباء
  latin:
    - physicians
    - doctors
    - médecins
    - ärzte

- kind: word
  ar:
    - الشعراء
  latin:
    - poets
    - poètes
    - dichter

- kind: word
  ar:
    - الأدباء
  latin:
    - writers
    - littérateurs

- kind: word
  ar:
    - النحاة
  latin:
    - grammarians
    - grammairiens

- kind: word
  ar:
    - المفسرين
  latin:
    - exegetes
    - commentators

- kind: word
  ar:
    - المؤلفين
  latin:
    - authors
    - auteurs

- kind: word
  ar:
    - الحفاظ
  latin:
    - memorizers
    - memorisers

- kind: word
  ar:
    - القراء
  latin:
    - reciters
    - readers

- kind: word
  ar:
    - الراوي
  latin:
    - narrator
    - transmitter

- kind: word
  ar:
    - الرواة
  latin:
    - narrators
    - transmitters

- kind: word
  ar:
    - الرجال
  latin:
    - narrators
    - transmitters
    - hommes
    - männer

- kind: word
  ar:
    - النساء
  latin:
    - women
    - femmes
    - frauen
    - kadınlar
    - wanita

- kind: word
  ar:
    - المرأة
  latin:
    - woman
    - women
    - femme
    - frau

- kind: word
  ar:
    - الأطفال
  latin:
    - children
    - enfants
    - kinder

- kind: word
  ar:
    - الولد
  latin:
    - child
    - disciple
    - oğul

- kind: word
  ar:
    - البخلاء
  latin:
    - misers
    - avares
    - geizigen
    - cimriler

- kind: word
  ar:
    - الحمقى
  latin:
    - fools
    - ahmaklar

- kind: word
  ar:
    - الأذكياء
  latin:
    - intelligent
    - clever

- kind: word
  ar:
    - النبلاء
  latin:
    - nobles
    - noble

- kind: word
  ar:
    - الأشراف
  latin:
    - nobles
    - notables

- kind: word
  ar:
    - الأعيان
  latin:
    - notables
    - eminent

- kind: word
  ar:
    - الأعلام
  latin:
    - notables
    - luminaries
    - figures

- kind: word
  ar:
    - الرسول
  latin:
    - messenger
    - apostle
    - messager
    - gesandten

- kind: word
  ar:
    - الرسل
  latin:
    - messengers
    - apostles
    - messagers

- kind: word
  ar:
    - النبي
  latin:
    - prophet
    - prophète
    - propheten
    - peygamber

- kind: word
  ar:
    - النبوية
  latin:
    - prophetic
    - prophétique

- kind: word
  ar:
    - النبوي
  latin:
    - prophetic
    - prophétique

- kind: word
  ar:
    - النبوة
  latin:
    - prophethood
    - prophecy
    - prophétie
    - peygamberlik
    - kenabian

- kind: word
  ar:
    - المصطفى
  latin:
    - chosen

- kind: word
  ar:
    - إخوان
  latin:
    - brethren
    - brothers
    - frères
    - brüder

- kind: word
  ar:
    - الصفا
  latin:
    - purity
    - pureté

- kind: word
  ar:
    - أهل
  latin:
    - people
    - gens

- kind: word
  ar:
    - العرب
  latin:
    - arabs
    - arabes

- kind: word
  ar:
    - العربية
  latin:
    - arabic

- kind: word
  ar:
    - الأمم
  latin:
    - nations
    - peoples
    - völker

- kind: word
  ar:
    - الدول
  latin:
    - dynasties
    - states

- kind: word
  ar:
    - دولة
  latin:
    - state
    - dynasty

- kind: word
  ar:
    - البلدان
  latin:
    - countries
    - lands
    - pays
    - länder
    - ülkeler

- kind: word
  ar:
    - البلاد
  latin:
    - lands
    - countries
    - pays

- kind: word
  ar:
    - الممالك
  latin:
    - kingdoms
    - realms
    - royaumes

- kind: word
  ar:
    - المسالك
  latin:
    - roads
    - routes
    - highways
    - paths
    - yollar

- kind: word
  ar:
    - الأقاليم
  latin:
    - regions
    - climes
    - provinces

- kind: word
  ar:
    - الأمصار
  latin:
    - cities
    - metropolises

- kind: word
  ar:
    - الآفاق
  latin:
    - horizons

- kind: word
  ar:
    - الأرض
  latin:
    - earth
    - terre
    - erde

- kind: word
  ar:
    - العالم
  latin:
    - world
    - monde
    - welt

- kind: word
  ar:
    - العالمين
  latin:
    - worlds
    - mondes

- kind: word
  ar:
    - الدنيا
  latin:
    - world
    - worldly
    - monde

- kind: word
  ar:
    - الآخرة
  latin:
    - hereafter
    - afterlife
    - jenseits

- kind: word
  ar:
    - المعاد
  latin:
    - hereafter
    - afterlife
    - return
    - resurrection

- kind: word
  ar:
    - المدينة
  latin:
    - city
    - cité
    - ville

- kind: word
  ar:
    - الفاضلة
  latin:
    - virtuous
    - perfect
    - ideal
    - vertueuse
    - erdemli

- kind: word
  ar:
    - مصر
  latin:
    - egypt
    - égypte
    - ägypten

- kind: word
  ar:
    - القاهرة
  latin:
    - cairo
    - caire
    - kairo

- kind: word
  ar:
    - دمشق
  latin:
    - damascus
    - damaskus

- kind: word
  ar:
    - الشام
  latin:
    - syria
    - syrie
    - levant

- kind: word
  ar:
    - حلب
  latin:
    - aleppo

- kind: word
  ar:
    - مكة
  latin:
    - mecca
    - mecque

- kind: word
  ar:
    - المكية
  latin:
    - meccan
    - mecquoises
    - mekkanischen

- kind: word
  ar:
    - القدس
  latin:
    - jerusalem
    - jérusalem

- kind: word
  ar:
    - الأندلس
  latin:
    - andalusia
    - spain
    - espagne

- kind: word
  ar:
    - غرناطة
  latin:
    - granada
    - grenade

- kind: word
  ar:
    - الهند
  latin:
    - india
    - indien

- kind: word
  ar:
    - جزيرة
  latin:
    - peninsula
    - island
    - péninsule

- kind: word
  ar:
    - فتوح
  latin:
    - conquests
    - conquest
    - conquêtes
    - conquête

- kind: word
  ar:
    - الفتوحات
  latin:
    - revelations
    - openings
    - illuminations
    - conquests

- kind: word
  ar:
    - فتح
  latin:
    - victory
    - opening
    - triumph
    - victoire

- kind: word
  ar:
    - المغازي
  latin:
    - campaigns
    - expeditions
    - raids

- kind: word
  ar:
    - وقعة
  latin:
    - battle
    - bataille

- kind: word
  ar:
    - أخبار
  latin:
    - reports
    - accounts
    - chronicles
    - annals
    - chroniques

- kind: word
  ar:
    - الآثار
  latin:
    - traditions
    - traces
    - vestiges
    - monuments

- kind: word
  ar:
    - الباقية
  latin:
    - remaining

- kind: word
  ar:
    - القرون
  latin:
    - centuries
    - siècles

- kind: word
  ar:
    - القرن
  latin:
    - century
    - siècle

- kind: word
  ar:
    - الزمان
  latin:
    - time
    - age
    - temps

- kind: word
  ar:
    - الدهر
  latin:
    - age
    - time

- kind: word
  ar:
    - الأيام
  latin:
    - days
    - jours
    - tage
    - günler

- kind: word
  ar:
    - اليوم
  latin:
    - day
    - jour

- kind: word
  ar:
    - ليلة
  latin:
    - night
    - nights
    - nuits
    - nacht
    - gece

- kind: word
  ar:
    - ألف
  latin:
    - thousand
    - mille
    - tausend
    - seribu

- kind: word
  ar:
    - طبقات
  latin:
    - classes
    - generations
    - ranks
    - générations
    - klassen

- kind: word
  ar:
    - سير
  latin:
    - lives
    - biographies

- kind: word
  ar:
    - تراجم
  latin:
    - biographies

- kind: word
  ar:
    - حياة
  latin:
    - life
    - lives
    - leben
    - kehidupan

- kind: word
  ar:
    - وفيات
  latin:
    - deaths
    - obituaries

- kind: word
  ar:
    - الأنساب
  latin:
    - genealogies
    - lineages
    - généalogies

- kind: word
  ar:
    - نسب
  latin:
    - genealogy
    - lineage

- kind: word
  ar:
    - مناقب
  latin:
    - virtues
    - merits
    - vertus

- kind: word
  ar:
    - الشمائل
  latin:
    - characteristics
    - qualities

- kind: word
  ar:
    - الخصائص
  latin:
    - characteristics
    - particularities

- kind: word
  ar:
    - تذكرة
  latin:
    - memorial
    - memoir
    - reminder
    - memorandum
    - mémorial

- kind: word
  ar:
    - عجائب
  latin:
    - wonders
    - marvels
    - merveilles
    - wunder
    - keajaiban

- kind: word
  ar:
    - غرائب
  latin:
    - oddities
    - curiosities
    - rarities

- kind: word
  ar:
    - بدائع
  latin:
    - marvels
    - wonders

- kind: word
  ar:
    - المخلوقات
  latin:
    - creatures
    - creation
    - créatures

- kind: word
  ar:
    - الحيوان
  latin:
    - animals
    - animal
    - animaux
    - tiere

- kind: word
  ar:
    - الطير
  latin:
    - birds
    - oiseaux
    - vögel
    - kuşların
    - burung

- kind: word
  ar:
    - منطق
  latin:
    - logic
    - logique
    - logik
    - speech
    - conference
    - language

- kind: word
  ar:
    - الكواكب
  latin:
    - stars
    - planets
    - étoiles

- kind: word
  ar:
    - النجوم
  latin:
    - stars
    - étoiles
    - sterne

- kind: word
  ar:
    - شمس
  latin:
    - soleil
    - sonne

- kind: word
  ar:
    - البدر
  latin:
    - moon

- kind: word
  ar:
    - البحر
  latin:
    - sea
    - ocean
    - meer

- kind: word
  ar:
    - بحار
  latin:
    - seas
    - oceans

- kind: word
  ar:
    - المحيط
  latin:
    - encompassing
    - comprehensive
    - ocean

- kind: word
  ar:
    - الأزهار
  latin:
    - flowers
    - blossoms
    - fleurs

- kind: word
  ar:
    - زهر
  latin:
    - flower
    - flowers
    - fleurs

- kind: word
  ar:
    - ثمار
  latin:
    - fruits

- kind: word
  ar:
    - شجرة
  latin:
    - tree
    - arbre
    - baum

- kind: word
  ar:
    - الرحيق
  latin:
    - nectar
    - nektar

- kind: word
  ar:
    - المختوم
  latin:
    - sealed
    - cacheté
    - versiegelte

- kind: word
  ar:
    - نفح
  latin:
    - breath
    - fragrance

- kind: word
  ar:
    - نفحات
  latin:
    - breaths
    - breezes
    - haleines

- kind: word
  ar:
    - قطر
  latin:
    - drops
    - drop

- kind: word
  ar:
    - الندى
  latin:
    - dew
    - rosée

- kind: word
  ar:
    - الدموع
  latin:
    - tears
    - larmes

- kind: word
  ar:
    - ظلال
  latin:
    - shade
    - shadow
    - shades
    - ombre
    - schatten
    - gölgesinde
    - naungan

- kind: word
  ar:
    - فجر
  latin:
    - dawn
    - aube

- kind: word
  ar:
    - صبح
  latin:
    - dawn
    - daybreak

- kind: word
  ar:
    - أضواء
  latin:
    - lights

- kind: word
  ar:
    - الضوء
  latin:
    - light

- kind: word
  ar:
    - اللمع
  latin:
    - flashes
    - gleams

- kind: word
  ar:
    - الإشراق
  latin:
    - illumination
    - erleuchtung

- kind: word
  ar:
    - تنوير
  latin:
    - illumination
    - enlightenment
    - illuminating

- kind: word
  ar:
    - مرآة
  latin:
    - mirror
    - miroir
    - spiegel

- kind: word
  ar:
    - تاج
  latin:
    - crown
    - couronne
    - krone

- kind: word
  ar:
    - العروس
  latin:
    - bride

- kind: word
  ar:
    - كنز
  latin:
    - treasure
    - trésor
    - schatz

- kind: word
  ar:
    - خزانة
  latin:
    - treasury
    - storehouse
    - trésor

- kind: word
  ar:
    - الذخيرة
  latin:
    - treasury
    - treasure
    - trésor

- kind: word
  ar:
    - تحفة
  latin:
    - gift
    - cadeau
    - présent
    - geschenk

- kind: word
  ar:
    - هدية
  latin:
    - gift
    - cadeau

- kind: word
  ar:
    - حلية
  latin:
    - adornment
    - ornament
    - parure

- kind: word
  ar:
    - فصوص
  latin:
    - bezels
    - ringstones
    - seals
    - gemstones
    - chatons

- kind: word
  ar:
    - الحكم
  latin:
    - wisdom
    - wisdoms
    - aphorisms
    - maxims
    - sagesses
    - weisheiten

- kind: word
  ar:
    - الحكمة
  latin:
    - wisdom
    - philosophy
    - sagesse
    - weisheit

- kind: word
  ar:
    - مفتاح
  latin:
    - key
    - clé
    - clef
    - schlüssel
    - anahtarı
    - kunci

- kind: word
  ar:
    - مفاتيح
  latin:
    - keys
    - clés
    - clefs
    - schlüssel

- kind: word
  ar:
    - الغيب
  latin:
    - unseen
    - unknown
    - invisible

- kind: word
  ar:
    - أسرار
  latin:
    - secrets
    - mysteries
    - geheimnisse
    - sırları

- kind: word
  ar:
    - سر
  latin:
    - secret
    - mystery
    - geheimnis

- kind: word
  ar:
    - كشف
  latin:
    - unveiling
    - uncovering
    - removal
    - disclosure
    - dévoilement

- kind: word
  ar:
    - الكشاف
  latin:
    - unveiler
    - revealer

- kind: word
  ar:
    - المحجوب
  latin:
    - veiled
    - hidden

- kind: word
  ar:
    - الشبهات
  latin:
    - doubts
    - misconceptions
    - ambiguïtés

- kind: word
  ar:
    - الظنون
  latin:
    - doubts

- kind: word
  ar:
    - حقائق
  latin:
    - truths
    - realities
    - vérités

- kind: word
  ar:
    - الحق
  latin:
    - truth
    - vérité
    - wahrheit

- kind: word
  ar:
    - دقائق
  latin:
    - subtleties

- kind: word
  ar:
    - لطائف
  latin:
    - subtleties
    - subtle
    - subtilités

- kind: word
  ar:
    - الإشارات
  latin:
    - pointers
    - remarks
    - allusions
    - directives

- kind: word
  ar:
    - التنبيهات
  latin:
    - reminders
    - admonitions

- kind: word
  ar:
    - تنبيه
  latin:
    - warning
    - admonition
    - awakening
    - avertissement
    - peringatan

- kind: word
  ar:
    - نصيحة
  latin:
    - advice
    - counsel
    - conseil

- kind: word
  ar:
    - النصائح
  latin:
    - counsels
    - advice
    - conseils

- kind: word
  ar:
    - المواعظ
  latin:
    - admonitions
    - exhortations
    - sermons

- kind: word
  ar:
    - الاعتبار
  latin:
    - contemplation
    - reflection

- kind: word
  ar:
    - العبر
  latin:
    - lessons
    - examples
    - exemples

- kind: word
  ar:
    - دروس
  latin:
    - lessons
    - leçons

- kind: word
  ar:
    - تعليم
  latin:
    - instruction
    - teaching
    - enseignement

- kind: word
  ar:
    - إرشاد
  latin:
    - guidance
    - guide
    - guiding

- kind: word
  ar:
    - دليل
  latin:
    - guide

- kind: word
  ar:
    - دلالة
  latin:
    - guide
    - führer

- kind: word
  ar:
    - المرشد
  latin:
    - guide

- kind: word
  ar:
    - دلائل
  latin:
    - proofs
    - signs
    - indications
    - preuves

- kind: word
  ar:
    - الأدلة
  latin:
    - proofs
    - evidences
    - evidence
    - preuves

- kind: word
  ar:
    - البرهان
  latin:
    - proof
    - demonstration
    - preuve

- kind: word
  ar:
    - البراهين
  latin:
    - proofs
    - preuves

- kind: word
  ar:
    - حجة
  latin:
    - proof
    - argument
    - preuve

- kind: word
  ar:
    - البالغة
  latin:
    - conclusive

- kind: word
  ar:
    - البيان
  latin:
    - exposition
    - elucidation
    - clarification
    - eloquence

- kind: word
  ar:
    - التبيان
  latin:
    - exposition
    - elucidation
    - clarification

- kind: word
  ar:
    - الإيضاح
  latin:
    - clarification
    - elucidation

- kind: word
  ar:
    - التوضيح
  latin:
    - clarification
    - elucidation

- kind: word
  ar:
    - الإبانة
  latin:
    - elucidation

- kind: word
  ar:
    - إظهار
  latin:
    - demonstration
    - manifestation

- kind: word
  ar:
    - تأويل
  latin:
    - interpretation
    - interprétation

- kind: word
  ar:
    - تعبير
  latin:
    - interpretation
    - interprétation

- kind: word
  ar:
    - الأحلام
  latin:
    - dreams
    - rêves
    - träume
    - rüya
    - mimpi

- kind: word
  ar:
    - ترجمان
  latin:
    - interpreter
    - translator
    - interprète

- kind: word
  ar:
    - الأشواق
  latin:
    - desires
    - longings
    - désirs
    - arzuların

- kind: word
  ar:
    - التنزيل
  latin:
    - revelation
    - révélation

- kind: word
  ar:
    - النزول
  latin:
    - revelation
    - révélation

- kind: word
  ar:
    - أسباب
  latin:
    - occasions
    - reasons
    - causes
    - circumstances

- kind: word
  ar:
    - الناسخ
  latin:
    - abrogating
    - abrogator

- kind: word
  ar:
    - المنسوخ
  latin:
    - abrogated

- kind: word
  ar:
    - إعجاز
  latin:
    - inimitability
    - inimitabilité

- kind: word
  ar:
    - القراءات
  latin:
    - readings
    - recitations
    - lectures

- kind: word
  ar:
    - معاني
  latin:
    - meanings
    - significations

- kind: word
  ar:
    - غريب
  latin:
    - rare
    - obscure
    - unusual

- kind: word
  ar:
    - مشكل
  latin:
    - difficult
    - problematic

- kind: word
  ar:
    - المفردات
  latin:
    - vocabulary

- kind: word
  ar:
    - ألفاظ
  latin:
    - words
    - terms

- kind: word
  ar:
    - اصطلاحات
  latin:
    - terms
    - terminology

- kind: word
  ar:
    - مصطلح
  latin:
    - terminology
    - nomenclature

- kind: word
  ar:
    - التعريفات
  latin:
    - definitions
    - définitions

- kind: word
  ar:
    - لسان
  latin:
    - tongue
    - language
    - langue

- kind: word
  ar:
    - اللغة
  latin:
    - language
    - langue
    - sprache

- kind: word
  ar:
    - النحو
  latin:
    - grammar
    - syntax
    - grammaire
    - grammatik

- kind: word
  ar:
    - الصرف
  latin:
    - morphology

- kind: word
  ar:
    - البلاغة
  latin:
    - eloquence
    - rhetoric
    - éloquence
    - eloquenz

- kind: word
  ar:
    - الشعر
  latin:
    - poetry
    - poésie
    - dichtung

- kind: word
  ar:
    - قصيدة
  latin:
    - poem
    - ode
    - poème

- kind: word
  ar:
    - البردة
  latin:
    - mantle
    - cloak
    - manteau

- kind: word
  ar:
    - المعلقات
  latin:
    - odes

- kind: word
  ar:
    - رباعيات
  latin:
    - quatrains
    - vierzeiler

- kind: word
  ar:
    - مقامات
  latin:
    - assemblies
    - sessions
    - séances

- kind: word
  ar:
    - المجالس
  latin:
    - sessions
    - assemblies
    - gatherings

- kind: word
  ar:
    - الأغاني
  latin:
    - songs
    - chansons
    - lieder

- kind: word
  ar:
    - الموسيقى
  latin:
    - music
    - musique
    - musik

- kind: word
  ar:
    - الأمثال
  latin:
    - proverbs
    - parables
    - proverbes

- kind: word
  ar:
    - حكايات
  latin:
    - tales
    - stories
    - contes

- kind: word
  ar:
    - النوادر
  latin:
    - anecdotes
    - rarities

- kind: word
  ar:
    - مكتوبات
  latin:
    - letters
    - lettres
    - briefe

- kind: word
  ar:
    - الكلمات
  latin:
    - words
    - paroles

- kind: word
  ar:
    - الكاتب
  latin:
    - secretary
    - scribe

- kind: word
  ar:
    - الأدب
  latin:
    - literature
    - manners
    - etiquette
    - littérature

- kind: word
  ar:
    - آداب
  latin:
    - manners
    - etiquette
    - etiquettes

- kind: word
  ar:
    - الأخلاق
  latin:
    - ethics
    - morals
    - character
    - éthique

- kind: word
  ar:
    - مكارم
  latin:
    - noble

- kind: word
  ar:
    - القلوب
  latin:
    - hearts
    - cœurs
    - coeurs
    - herzen
    - kalplerin

- kind: word
  ar:
    - قوت
  latin:
    - nourishment
    - sustenance
    - food
    - nourriture
    - nahrung

- kind: word
  ar:
    - الروح
  latin:
    - soul
    - spirit
    - seele

- kind: word
  ar:
    - الأرواح
  latin:
    - souls
    - spirits

- kind: word
  ar:
    - النفس
  latin:
    - soul
    - self
    - seele

- kind: word
  ar:
    - العقل
  latin:
    - reason
    - intellect
    - raison
    - vernunft

- kind: word
  ar:
    - العقول
  latin:
    - intellects
    - minds

- kind: word
  ar:
    - الفكر
  latin:
    - thought
    - pensée
    - denken

- kind: word
  ar:
    - الخاطر
  latin:
    - thoughts
    - pensées

- kind: word
  ar:
    - الإنسان
  latin:
    - human
    - homme
    - mensch

- kind: word
  ar:
    - الكامل
  latin:
    - complete
    - perfect
    - parfait

- kind: word
  ar:
    - الداء
  latin:
    - disease
    - sickness
    - illness
    - maladie

- kind: word
  ar:
    - الدواء
  latin:
    - cure
    - remedy
    - remède

- kind: word
  ar:
    - الشفاء
  latin:
    - healing
    - cure
    - remedy
    - guérison
    - heilung

- kind: word
  ar:
    - الطب
  latin:
    - medicine
    - médecine
    - medizin
    - pengobatan

- kind: word
  ar:
    - الأدوية
  latin:
    - drugs
    - medicaments
    - remedies

- kind: word
  ar:
    - القانون
  latin:
    - canon

- kind: word
  ar:
    - تشريح
  latin:
    - anatomy
    - anatomie

- kind: word
  ar:
    - المناظر
  latin:
    - optics
    - optique

- kind: word
  ar:
    - الحساب
  latin:
    - arithmetic
    - calculation
    - reckoning
    - calcul

- kind: word
  ar:
    - الجبر
  latin:
    - algebra
    - algèbre

- kind: word
  ar:
    - الهيئة
  latin:
    - astronomy
    - astronomie

- kind: word
  ar:
    - الحيل
  latin:
    - devices
    - stratagems

- kind: word
  ar:
    - إحصاء
  latin:
    - enumeration
    - énumération

- kind: word
  ar:
    - الفهرست
  latin:
    - catalogue
    - catalog
    - index

- kind: word
  ar:
    - النجاة
  latin:
    - salvation
    - deliverance

- kind: word
  ar:
    - سفينة
  latin:
    - ship
    - boat

- kind: word
  ar:
    - حصن
  latin:
    - fortress
    - citadel
    - citadelle
    - festung
    - kalesi
    - benteng
    - perisai

- kind: word
  ar:
    - زاد
  latin:
    - provision
    - provisions

- kind: word
  ar:
    - منهاج
  latin:
    - path
    - way
    - method
    - voie
    - weg

- kind: word
  ar:
    - نهج
  latin:
    - path
    - way
    - peak
    - voie
    - pfad

- kind: word
  ar:
    - سبل
  latin:
    - paths
    - ways

- kind: word
  ar:
    - سبيل
  latin:
    - path
    - way
    - voie

- kind: word
  ar:
    - الطريق
  latin:
    - path
    - road
    - way
    - chemin
    - weg

- kind: word
  ar:
    - الصراط
  latin:
    - path

- kind: word
  ar:
    - المستقيم
  latin:
    - straight

- kind: word
  ar:
    - معالم
  latin:
    - milestones
    - signposts
    - landmarks
    - jalons

- kind: word
  ar:
    - منازل
  latin:
    - stations
    - waystations
    - étapes

- kind: word
  ar:
    - مدارج
  latin:
    - ranks
    - stages
    - stations
    - sentiers

- kind: word
  ar:
    - مراتب
  latin:
    - degrees
    - ranks
    - levels

- kind: word
  ar:
    - المواقف
  latin:
    - stations
    - standings
    - haltes

- kind: word
  ar:
    - سلم
  latin:
    - ladder
    - échelle

- kind: word
  ar:
    - الأسفار
  latin:
    - journeys
    - voyages

- kind: word
  ar:
    - ميزان
  latin:
    - balance
    - scale
    - criterion

- kind: word
  ar:
    - معيار
  latin:
    - standard
    - criterion

- kind: word
  ar:
    - الفرقان
  latin:
    - criterion

- kind: word
  ar:
    - الاقتصاد
  latin:
    - moderation

- kind: word
  ar:
    - الاعتقاد
  latin:
    - belief
    - creed
    - croyance

- kind: word
  ar:
    - العقائد
  latin:
    - creeds
    - beliefs
    - doctrines

- kind: word
  ar:
    - الإيمان
  latin:
    - faith
    - belief
    - glaube

- kind: word
  ar:
    - التوحيد
  latin:
    - monotheism
    - unity
    - oneness
    - unicité

- kind: word
  ar:
    - شعب
  latin:
    - branches

- kind: word
  ar:
    - أركان
  latin:
    - pillars
    - piliers

- kind: word
  ar:
    - دعائم
  latin:
    - pillars

- kind: word
  ar:
    - عمدة
  latin:
    - mainstay
    - reliance
    - pillar
    - support

- kind: word
  ar:
    - أساس
  latin:
    - foundation
    - basis

- kind: word
  ar:
    - قواعد
  latin:
    - rules
    - principles
    - maxims
    - foundations
    - règles

- kind: word
  ar:
    - شروط
  latin:
    - conditions

- kind: word
  ar:
    - مقاصد
  latin:
    - aims
    - objectives
    - intentions
    - purposes
    - finalités

- kind: word
  ar:
    - الأحكام
  latin:
    - rulings
    - ordinances
    - laws
    - statuts

- kind: word
  ar:
    - الفقه
  latin:
    - jurisprudence

- kind: word
  ar:
    - الشريعة
  latin:
    - law

- kind: word
  ar:
    - السياسة
  latin:
    - politics
    - governance
    - politique

- kind: word
  ar:
    - الحكومة
  latin:
    - government
    - gouvernement

- kind: word
  ar:
    - العدالة
  latin:
    - justice

- kind: word
  ar:
    - حقوق
  latin:
    - rights
    - droits

- kind: word
  ar:
    - الحلال
  latin:
    - lawful
    - permitted
    - licite
    - erlaubtes

- kind: word
  ar:
    - الحرام
  latin:
    - prohibited
    - forbidden
    - unlawful
    - illicite
    - verbotenes

- kind: word
  ar:
    - الكبائر
  latin:
    - sins
    - enormities
    - péchés
    - sünden
    - günahlar

- kind: word
  ar:
    - الإجماع
  latin:
    - consensus

- kind: word
  ar:
    - اختلاف
  latin:
    - disagreement
    - differences
    - divergence

- kind: word
  ar:
    - المذاهب
  latin:
    - schools
    - doctrines
    - écoles

- kind: word
  ar:
    - الفرق
  latin:
    - sects
    - difference
    - sectes

- kind: word
  ar:
    - الملل
  latin:
    - religions

- kind: word
  ar:
    - النحل
  latin:
    - sects
    - sectes

- kind: word
  ar:
    - الأصنام
  latin:
    - idols
    - idoles
    - putlar

- kind: word
  ar:
    - الخراج
  latin:
    - taxation
    - tax
    - impôt

- kind: word
  ar:
    - الأموال
  latin:
    - revenue
    - wealth

- kind: word
  ar:
    - الصلاة
  latin:
    - prayer
    - prière
    - gebet

- kind: word
  ar:
    - الأذكار
  latin:
    - remembrances
    - invocations
    - supplications

- kind: word
  ar:
    - الدعاء
  latin:
    - supplication
    - supplications
    - invocation

- kind: word
  ar:
    - حزب
  latin:
    - litany
    - litanie

- kind: word
  ar:
    - الزهد
  latin:
    - asceticism
    - renunciation
    - ascèse

- kind: word
  ar:
    - التصوف
  latin:
    - sufism
    - soufisme

- kind: word
  ar:
    - الصوفية
  latin:
    - sufis
    - soufis

- kind: word
  ar:
    - الصبر
  latin:
    - patience

- kind: word
  ar:
    - الشكر
  latin:
    - gratitude

- kind: word
  ar:
    - الصمت
  latin:
    - silence

- kind: word
  ar:
    - الغفران
  latin:
    - forgiveness
    - pardon

- kind: word
  ar:
    - العبودية
  latin:
    - servitude

- kind: word
  ar:
    - الترغيب
  latin:
    - encouragement

- kind: word
  ar:
    - الترهيب
  latin:
    - warning
    - intimidation

- kind: word
  ar:
    - الفتن
  latin:
    - tribulations
    - trials

- kind: word
  ar:
    - الموت
  latin:
    - death

- kind: word
  ar:
    - الجنة
  latin:
    - paradise
    - paradis

- kind: word
  ar:
    - فردوس
  latin:
    - paradise
    - paradis

- kind: word
  ar:
    - النار
  latin:
    - fire
    - hellfire
    - hell
    - enfer

- kind: word
  ar:
    - إبليس
  latin:
    - devil
    - satan
    - diable

- kind: word
  ar:
    - الشيطان
  latin:
    - devil
    - satan
    - diable

- kind: word
  ar:
    - تلبيس
  latin:
    - deception
    - deceptions
    - delusion
    - ruses

- kind: word
  ar:
    - الفرج
  latin:
    - relief
    - deliverance

- kind: word
  ar:
    - الشدة
  latin:
    - hardship
    - adversity

- kind: word
  ar:
    - بلوغ
  latin:
    - attainment

- kind: word
  ar:
    - المرام
  latin:
    - objective
    - goal

- kind: word
  ar:
    - نيل
  latin:
    - attainment

- kind: word
  ar:
    - الأعمال
  latin:
    - deeds
    - actions
    - œuvres

- kind: word
  ar:
    - الأسماء
  latin:
    - names
    - noms
    - namen

- kind: word
  ar:
    - الصفات
  latin:
    - attributes
    - attributs

- kind: word
  ar:
    - صفة
  latin:
    - description

- kind: word
  ar:
    - تجديد
  latin:
    - renewal
    - reconstruction
    - renouveau

- kind: word
  ar:
    - تحرير
  latin:
    - liberation
    - emancipation

- kind: word
  ar:
    - إصلاح
  latin:
    - reform
    - correction

- kind: word
  ar:
    - الحضارة
  latin:
    - civilization
    - civilisation

- kind: word
  ar:
    - تجارب
  latin:
    - experiences

- kind: word
  ar:
    - الكبرى
  latin:
    - major
    - greater
    - great

- kind: word
  ar:
    - الكبير
  latin:
    - great
    - large
    - major
    - grand

- kind: word
  ar:
    - الصغير
  latin:
    - small
    - minor
    - lesser
    - petit

- kind: word
  ar:
    - الوجيز
  latin:
    - concise

- kind: word
  ar:
    - الكافي
  latin:
    - sufficient

- kind: word
  ar:
    - كفاية
  latin:
    - sufficiency

- kind: word
  ar:
    - خلاصة
  latin:
    - essence
    - quintessence
    - epitome

- kind: word
  ar:
    - ثلاثة
  latin:
    - three
    - trois
    - drei

- kind: word
  ar:
    - الأربعة
  latin:
    - four
    - quatre
    - dört
    - empat

- kind: word
  ar:
    - الخمسة
  latin:
    - five
    - cinq
    - fünf

- kind: word
  ar:
    - السبع
  latin:
    - seven
    - sieben
    - yedi

- kind: word
  ar:
    - العشر
  latin:
    - ten
    - zehn
